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

// One of a drawing's own labels, such as the number of a join.
#let drawn-label(label) = {
  // Its box is so wide that it never breaks.
  let wide = 2000mm
  let (side, before) = if label.anchor == "middle" { (center, wide / 2) } else { (left, 0mm) }
  let words = text(
    size: label.size * 1mm,
    weight: if label.bold { "bold" } else { "regular" },
    style: "normal",
    fill: colour-of(label.colour),
    top-edge: "baseline",
    bottom-edge: "baseline",
    label.words,
  )
  let line = place(top + left, dx: -before, box(width: wide, align(side, words)))
  let turned = rotate(label.at("angle", default: 0) * 1deg, origin: top + left, box(line))
  place(top + left, dx: label.x * 1mm, dy: label.y * 1mm, turned)
}

// A drawing at its true size, from what `rendering.drawing_data` gives.
#let drawing(drawn) = {
  let size = (width: drawn.width * 1mm, height: drawn.height * 1mm)
  box(..size, {
    place(top + left, image(bytes(drawn.svg), format: "svg", ..size))
    drawn.labels.map(drawn-label).join()
  })
}
