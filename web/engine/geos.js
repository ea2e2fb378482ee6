// Calls GEOS on whole arrays, for the stand-in for shapely. A geometry is its address.

const [POLYGON, FIRST_COLLECTION, NODE_CAPACITY] = [3, 4, 10];

/** @param {any} initialise The default export of geos-wasm. */
export async function geosOnArrays(initialise) {
  let failure = "";
  const { Module: wasm, _ctx: context } = await initialise({
    errorHandler: (/** @type {string} */ message) => (failure = message),
  });
  /** @param {string} name @param {...number} values @returns {number} */
  const call = (name, ...values) => {
    failure = "";
    const result = wasm[`_GEOS${name}_r`](context, ...values);
    if (failure) throw new Error(`GEOS${name}: ${failure}`);
    return result;
  };
  /** @template Result @param {number} bytes @param {(address: number) => Result} use */
  const withMemory = (bytes, use) => {
    const address = wasm._malloc(bytes + 8);
    try {
      return use(address);
    } finally {
      wasm._free(address);
    }
  };
  /** @template Result @param {Function} callback @param {string} type @param {(address: number) => Result} use */
  const withCallback = (callback, type, use) => {
    const address = wasm.addFunction(callback, type);
    try {
      return use(address);
    } finally {
      wasm.removeFunction(address);
    }
  };

  /** @param {number} shape @param {number[]} found */
  function gatherCoordinates(shape, found) {
    const kind = call("GeomTypeId", shape);
    if (kind >= FIRST_COLLECTION) {
      for (let i = 0; i < call("GetNumGeometries", shape); i++)
        gatherCoordinates(call("GetGeometryN", shape, i), found);
    } else if (kind === POLYGON) {
      gatherCoordinates(call("GetExteriorRing", shape), found);
      for (let i = 0; i < call("GetNumInteriorRings", shape); i++)
        gatherCoordinates(call("GetInteriorRingN", shape, i), found);
    } else {
      const count = 2 * call("GetNumCoordinates", shape);
      withMemory(8 * count, (buffer) => {
        call("CoordSeq_copyToBuffer", call("Geom_getCoordSeq", shape), buffer, 0, 0);
        for (let i = 0; i < count; i++) found.push(wasm.HEAPF64[buffer / 8 + i]);
      });
    }
  }

  return {
    /**
     * Calls one function on each row. An output that it does not write is NaN.
     * @param {string} name @param {Float64Array} rows @param {number} width @param {number} outputs
     */
    each: (name, rows, width, outputs) =>
      withMemory(8 * outputs, (first) => {
        const addresses = Array.from({ length: outputs }, (_, i) => first + 8 * i);
        const results = [];
        for (let start = 0; start < rows.length; start += width) {
          for (const address of addresses) wasm.HEAPF64[address / 8] = Number.NaN;
          const result = call(name, ...rows.subarray(start, start + width), ...addresses);
          results.push(...(outputs ? addresses.map((at) => wasm.HEAPF64[at / 8]) : [result]));
        }
        return Float64Array.from(results);
      }),

    /** @param {Float64Array} points @param {Float64Array} sizes */
    sequences: (points, sizes) =>
      withMemory(points.byteLength, (buffer) => {
        wasm.HEAPF64.set(points, buffer / 8);
        let next = buffer;
        return sizes.map((size) => {
          next += 16 * size;
          return call("CoordSeq_copyFromBuffer", next - 16 * size, size, 0, 0);
        });
      }),

    /** @param {number} kind @param {Float64Array} parts @param {Float64Array} sizes */
    collections: (kind, parts, sizes) =>
      withMemory(4 * parts.length, (buffer) => {
        const copies = parts.map((part) => call("Geom_clone", part));
        wasm.HEAPU32.set(copies, buffer / 4);
        let next = buffer;
        return sizes.map((size) => {
          next += 4 * size;
          return call("Geom_createCollection", kind, next - 4 * size, size);
        });
      }),

    /** @param {Float64Array} shapes */
    coordinates(shapes) {
      /** @type {number[]} */
      const found = [];
      for (const shape of shapes) gatherCoordinates(shape, found);
      return Float64Array.from(found);
    },

    /** A copy that has these coordinates. @param {number} shape @param {Float64Array} points */
    moved(shape, points) {
      let next = 0;
      /** @param {...number} addresses */
      const replace = (...addresses) => {
        for (const address of addresses.slice(0, 2)) wasm.HEAPF64[address / 8] = points[next++];
        return 1;
      };
      return withCallback(replace, "iiii", (callback) =>
        call("Geom_transformXY", shape, callback, 0),
      );
    },

    /**
     * Pairs of indices: a box, and a shape whose bounds meet it.
     * @param {Float64Array} shapes @param {Float64Array} boxes
     */
    overlaps(shapes, boxes) {
      /** @type {number[]} */
      const pairs = [];
      const tree = call("STRtree_create", NODE_CAPACITY);
      // GEOS takes an item of 0 for a missing one.
      for (const [index, shape] of shapes.entries()) call("STRtree_insert", tree, shape, index + 1);
      /** @param {number} item @param {number} box */
      const meet = (item, box) => pairs.push(box, item - 1);
      withCallback(meet, "vii", (callback) => {
        for (let box = 0; 4 * box < boxes.length; box++) {
          const window = call("Geom_createRectangle", ...boxes.subarray(4 * box, 4 * box + 4));
          call("STRtree_query", tree, window, callback, box);
          call("Geom_destroy", window);
        }
      });
      call("STRtree_destroy", tree);
      return Int32Array.from(pairs);
    },
  };
}
