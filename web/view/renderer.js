// Draws coloured triangles with WebGL2.

const VERTEX_SHADER = `#version 300 es
layout(location = 0) in vec3 point;
layout(location = 1) in vec3 colour;
layout(location = 2) in vec3 normal;
uniform mat3 axes;
uniform vec3 target, scale;
uniform float convergence, disc;
uniform vec2 middle, shift, focus, turn;
uniform float globe;
uniform bool stroked;
out vec3 paint, facing, sight, onDisc;
vec3 lambert(vec3 at) {
  vec3 way = normalize(at) * axes;
  return vec3(globe * way.xy * sqrt(2.0 / max(1.0 + way.z, 1e-4)), way.z);
}
// On a globe the normal holds a step on the screen, so that glyphs and edges keep their shapes.
// A glyph gives the step itself. An edge gives its direction, and the step is across that.
vec3 onGlobe() {
  vec3 at = lambert(point);
  if (!stroked) return at + vec3(normal.xy * sqrt(max(0.0, 1.0 + at.z) / 2.0), 0);
  vec2 ahead = normalize(lambert(point + normal).xy - lambert(point - normal).xy);
  return at + vec3(length(normal) * vec2(-ahead.y, ahead.x), 0);
}
vec2 product(vec2 a, vec2 b) {
  return vec2(a.x * b.x - a.y * b.y, a.x * b.y + a.y * b.x);
}
vec2 slid(vec2 z) {
  vec2 below = vec2(1, 0) - product(focus * vec2(1, -1), z);
  return product(turn, product(z - focus, below * vec2(1, -1))) / dot(below, below);
}
void main() {
  vec2 moved = disc > 0.0 ? disc * slid(point.xy / disc) : point.xy + shift;
  vec3 seen = (vec3(moved, point.z) - target) * axes;
  onDisc = globe > 0.0 ? onGlobe() : vec3(0);
  if (globe > 0.0) seen = vec3(onDisc.xy + shift, 0);
  float depth = 1.0 - seen.z * convergence;
  gl_Position = vec4(seen * scale + vec3(middle * depth, 0), depth);
  paint = colour / 255.0;
  facing = normal * axes;
  sight = vec3(0, 0, 1) - seen * convergence;
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform bool shaded, hollow;
uniform float opacity, rim;
in vec3 paint, facing, sight, onDisc;
out vec4 result;
void main() {
  // A triangle round the point opposite a disc's middle would be smeared across the whole disc.
  if (length(onDisc.xy) > rim || onDisc.z < -0.6) discard;
  vec3 colour = paint;
  if (shaded) {
    float light = abs(dot(normalize(facing), normalize(vec3(-0.1, 0.4, 1))));
    bool inside = hollow && dot(facing, sight) < 0.0;
    colour = inside ? vec3(0.56, 0.42, 0.3) * (0.45 + 0.55 * light) : paint * (0.82 + 0.2 * light);
  }
  result = vec4(min(colour, 1.0), opacity);
}`;

export class Renderer {
  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    const gl = canvas.getContext("webgl2");
    if (!gl) throw new Error("This browser has no WebGL2, which the board needs.");
    const program = gl.createProgram();
    for (const [kind, source] of new Map([
      [gl.VERTEX_SHADER, VERTEX_SHADER],
      [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
    ])) {
      const shader = gl.createShader(kind);
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    gl.useProgram(program);
    this.gl = gl;
    this.program = program;
    /**
     * @type {Map<string, {array: WebGLVertexArrayObject, buffers: WebGLBuffer[], count?: number}>}
     */
    this.meshes = new Map();
    /** @type {Record<string, WebGLUniformLocation>} */
    this.uniforms = {};
  }

  /** @param {string} name */
  uniform(name) {
    this.uniforms[name] ??= this.gl.getUniformLocation(this.program, name);
    return this.uniforms[name];
  }

  /** Frees every mesh. */
  empty() {
    for (const { array, buffers } of this.meshes.values()) {
      this.gl.deleteVertexArray(array);
      for (const buffer of buffers) this.gl.deleteBuffer(buffer);
    }
    this.meshes.clear();
  }

  /**
   * Replaces those of a mesh's arrays that are given.
   * @param {string} name @param {Mesh} mesh
   */
  load(name, { points, colours, normals, triangles }) {
    const { gl, meshes } = this;
    if (!meshes.has(name))
      meshes.set(name, {
        array: gl.createVertexArray(),
        buffers: [0, 1, 2, 3].map(() => gl.createBuffer()),
      });
    const mesh = meshes.get(name);
    gl.bindVertexArray(mesh.array);
    for (const [slot, values] of [points, colours, normals].entries()) {
      if (!values) continue;
      gl.bindBuffer(gl.ARRAY_BUFFER, mesh.buffers[slot]);
      gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(values), gl.DYNAMIC_DRAW);
      gl.enableVertexAttribArray(slot);
      gl.vertexAttribPointer(slot, 3, gl.FLOAT, false, 0, 0);
    }
    if (!triangles) return;
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, mesh.buffers[3]);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, new Uint32Array(triangles), gl.DYNAMIC_DRAW);
    mesh.count = triangles.length;
  }

  /**
   * Begins a frame of this size, in CSS pixels.
   * @param {number[]} size
   */
  clear(size) {
    const { gl } = this;
    const [width, height] = size.map((side) => Math.round(side * devicePixelRatio));
    if (gl.canvas.width !== width || gl.canvas.height !== height)
      Object.assign(gl.canvas, { width, height });
    this.size = size;
    gl.viewport(0, 0, width, height);
    gl.disable(gl.SCISSOR_TEST);
    gl.clear(gl.COLOR_BUFFER_BIT);
  }

  /**
   * Draws through this camera from now on. A `clipped` view stays within the camera's box.
   * @param {Camera} camera @param {boolean} clipped
   */
  aim(camera, clipped) {
    const flat = camera.flat || "globe" in camera;
    const { gl, size } = this;
    if (clipped) {
      const { left, top, width, height } = camera.box;
      const box = [left, size[1] - top - height, width, height];
      gl.enable(gl.SCISSOR_TEST);
      const [x, y, across, down] = box.map((length) => Math.round(length * devicePixelRatio));
      gl.scissor(x, y, across, down);
    }
    // What is flat is painted in order, and needs no depth.
    gl[flat ? "disable" : "enable"](gl.DEPTH_TEST);
    gl.depthMask(true);
    gl.clear(gl.DEPTH_BUFFER_BIT);
    const [across, down] = size.map((side) => 2 / (side * camera.unitsAPixel));
    const [x, y] = camera.middle;
    this.look(camera.axes, camera.target);
    gl.uniform3f(this.uniform("scale"), across, down, flat ? 0 : -0.5 / camera.radius);
    gl.uniform2f(this.uniform("middle"), (2 * x) / size[0] - 1, 1 - (2 * y) / size[1]);
    gl.uniform1f(this.uniform("convergence"), flat ? 0 : 1 / camera.distance);
    if (!camera.slide) return;
    gl.uniform2fv(this.uniform("focus"), camera.slide.focus);
    gl.uniform2fv(this.uniform("turn"), camera.slide.turn);
  }

  /** @param {number[][]} axes @param {number[]} target */
  look(axes, target) {
    this.gl.uniformMatrix3fv(this.uniform("axes"), false, axes.flat());
    this.gl.uniform3fv(this.uniform("target"), target);
  }

  /**
   * Draws a mesh. One that was loaded without colours takes the `colour`.
   * @param {string} name @param {Manner} manner
   */
  draw(
    name,
    {
      shift = [0, 0],
      disc = 0,
      colour,
      shaded,
      hollow,
      thin,
      trimmed,
      opacity = 1,
      globe,
      stroked,
    },
  ) {
    const { gl } = this;
    const { array, count } = this.meshes.get(name);
    gl.uniform2fv(this.uniform("shift"), shift);
    gl.uniform1f(this.uniform("disc"), disc);
    gl.uniform1f(this.uniform("globe"), globe?.radius ?? 0);
    gl.uniform1f(this.uniform("rim"), globe?.rim ?? 1);
    gl.uniform1i(this.uniform("stroked"), stroked ? 1 : 0);
    gl.uniform1f(this.uniform("opacity"), opacity);
    gl.uniform1i(this.uniform("shaded"), shaded ? 1 : 0);
    gl.uniform1i(this.uniform("hollow"), hollow ? 1 : 0);
    // A trimmed mesh shows only over what is drawn already. The veil fades that into the sky.
    gl[trimmed || opacity < 1 ? "enable" : "disable"](gl.BLEND);
    if (trimmed) gl.blendFunc(gl.DST_ALPHA, gl.ZERO);
    else gl.blendFunc(gl.ZERO, gl.ONE_MINUS_SRC_ALPHA);
    gl.depthMask(!thin);
    gl.bindVertexArray(array);
    if (colour) gl.vertexAttrib3fv(1, colour);
    gl.drawElements(gl.TRIANGLES, count, gl.UNSIGNED_INT, 0);
  }
}
