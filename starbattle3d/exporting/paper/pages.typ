// Sets pages that are already laid out: a drawing, with lines of text on top of it.
// All that a user wrote arrives as data, so none of it is ever read as markup.
#let data = json(bytes(sys.inputs.document))
#set document(title: data.title)
#set text(font: data.fonts, top-edge: "baseline", bottom-edge: "baseline", overhang: false)

// A line is set in a box so wide that it never breaks.
#let wide = 10000mm
#for sheet in data.pages {
  page(width: sheet.width * 1mm, height: sheet.height * 1mm, margin: 0mm, {
    place(image(bytes(sheet.drawing), format: "svg", width: 100%, height: 100%))
    for line in sheet.texts {
      let (side, before) = if line.anchor == "middle" { (center, wide / 2) } else { (left, 0mm) }
      let words = text(
        size: line.size * 1mm,
        weight: if line.bold { "bold" } else { "regular" },
        fill: rgb(line.colour),
        line.words,
      )
      place(dx: line.x * 1mm - before, dy: line.y * 1mm, box(width: wide, align(side, words)))
    }
  })
}
