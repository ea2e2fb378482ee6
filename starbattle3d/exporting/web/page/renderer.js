// Draws coloured triangles with WebGL2.

const VERTEX_SHADER = `#version 300 es
layout(location = 0) in vec3 point;
layout(location = 1) in vec3 colour;
layout(location = 2) in vec3 normal;
uniform mat3 axes;
uniform vec3 target, scale;
uniform float convergence;
out vec3 paint, facing, sight;
void main() {
  vec3 seen = (point - target) * axes;
  gl_Position = vec4(seen * scale, 1.0 - seen.z * convergence);
  paint = colour / 255.0;
  facing = normal * axes;
  sight = vec3(0, 0, 1) - seen * convergence;
}`;

const FRAGMENT_SHADER = `#version 300 es
precision highp float;
uniform bool shaded, hollow;
in vec3 paint, facing, sight;
out vec4 result;
void main() {
  vec3 colour = paint;
  if (shaded) {
    float light = abs(dot(normalize(facing), normalize(vec3(-0.1, 0.4, 1))));
    bool inside = hollow && dot(facing, sight) < 0.0;
    colour = inside ? vec3(0.56, 0.42, 0.3) * (0.45 + 0.55 * light) : paint * (0.82 + 0.2 * light);
  }
  result = vec4(min(colour, 1.0), 1);
}`;

export class Renderer {
  constructor(canvas) {
    const gl = canvas.getContext("webgl2");
    if (!gl) throw new Error("This browser has no WebGL2, which the board needs.");
    const program = gl.createProgram();
    for (const [kind, source] of [
      [gl.VERTEX_SHADER, VERTEX_SHADER],
      [gl.FRAGMENT_SHADER, FRAGMENT_SHADER],
    ]) {
      const shader = gl.createShader(kind);
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    Object.assign(this, { gl, program, meshes: new Map() });
  }

  /** Replaces those of a mesh's arrays that are given. */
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

  draw(camera, { flat, hollow }) {
    const { gl, program } = this;
    const uniform = (name) => gl.getUniformLocation(program, name);
    const [width, height] = camera.size.map((side) => Math.round(side * devicePixelRatio));
    if (gl.canvas.width !== width || gl.canvas.height !== height)
      Object.assign(gl.canvas, { width, height });
    gl.viewport(0, 0, width, height);
    gl.useProgram(program);
    gl.enable(gl.DEPTH_TEST);
    gl.depthMask(true);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    const [across, down] = camera.size.map((side) => 2 / (side * camera.unitsAPixel));
    gl.uniformMatrix3fv(uniform("axes"), false, camera.axes.flat());
    gl.uniform3fv(uniform("target"), camera.target);
    gl.uniform3f(uniform("scale"), across, down, -0.5 / camera.radius);
    gl.uniform1f(uniform("convergence"), flat ? 0 : 1 / camera.distance);
    gl.uniform1i(uniform("hollow"), hollow);
    for (const name of ["cells", "grid", "borders", "decals"]) {
      const { array, count } = this.meshes.get(name);
      gl.uniform1i(uniform("shaded"), name === "cells" && !flat);
      gl.depthMask(name !== "decals");
      gl.bindVertexArray(array);
      gl.drawElements(gl.TRIANGLES, count, gl.UNSIGNED_INT, 0);
    }
  }
}
