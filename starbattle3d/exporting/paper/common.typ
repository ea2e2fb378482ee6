// What sheets and books share. All that a user wrote arrives as data, and is never read as markup.
#let data = json(bytes(sys.inputs.data))

// Typst brings this font, so pages are the same on every computer. The computer's own fonts serve
// only for the scripts that it lacks.
#let text-style(body) = {
  set text(font: "Libertinus Serif", fill: luma(0), hyphenate: false, overhang: false)
  body
}

#let colour-of(hex) = {
  let (red, green, blue, ..) = rgb(hex).components()
  if red == green and green == blue { luma(red) } else { rgb(hex) }
}

// A label's words, about the origin. Most labels recur, and Typst sets each of these only once.
#let label-at-origin(words, size, bold, colour, anchor, angle) = {
  // Its box is so wide that it never breaks.
  let wide = 2000mm
  let (side, before) = if anchor == "middle" { (center, wide / 2) } else { (left, 0mm) }
  let set-words = text(
    size: size * 1mm,
    weight: if bold { "bold" } else { "regular" },
    style: "normal",
    fill: colour-of(colour),
    top-edge: "baseline",
    bottom-edge: "baseline",
    words,
  )
  let line = move(dx: -before, block(width: wide, align(side, set-words)))
  if angle == 0 { line } else { rotate(angle * 1deg, origin: top + left, line) }
}

// One of a drawing's own labels, such as the number of a join.
#let drawn-label((words, size, bold, colour, anchor, x, y, ..rest)) = {
  let line = label-at-origin(words, size, bold, colour, anchor, rest.at("angle", default: 0))
  place(top + left, dx: x * 1mm, dy: y * 1mm, line)
}

// A drawing at its true size, from what `rendering.drawing_data` gives.
#let drawing(drawn) = {
  let size = (width: drawn.width * 1mm, height: drawn.height * 1mm)
  box(..size, {
    place(top + left, image(bytes(drawn.svg), format: "svg", ..size))
    drawn.labels.map(drawn-label).join()
  })
}
