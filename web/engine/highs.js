// What the stand-in for highspy cannot ask of HiGHS directly.

/** @param {any} initialise The default export of highs. @param {string} wasm Its address. */
export async function highsOnArrays(initialise, wasm) {
  const highs = await initialise({ locateFile: () => wasm });
  return {
    create: () => highs.createModel(),

    /** @param {any} model @param {...(Float64Array | Int32Array)} arrays */
    load(model, ...arrays) {
      const [colCost, colLower, colUpper, rowLower, rowUpper, values, starts, indices] = arrays;
      const size = { numCols: colCost.length, numRows: rowLower.length };
      const matrix = { format: "csc", ...size, starts, indices, values };
      model.passModel({ ...size, colCost, colLower, colUpper, rowLower, rowUpper, matrix });
    },

    /** @param {any} model */
    solution: (model) => ({
      ...model.getSolution(),
      dualValid: model.info.get("dual_solution_status") !== 0,
    }),
  };
}
