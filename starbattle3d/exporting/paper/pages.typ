// Sets the pages of `export`: on each, a grid of headings with a board under each. See page.py.
#import "common.typ": colour-of, data, drawing, text-style
#set document(title: data.title)
#show: text-style
#set text(top-edge: 0.75em, bottom-edge: -0.25em)
#set par(leading: 0.22em)

#let smallest-type = 1.5mm
#let reporting = data.report
#let mark(..facts) = if reporting { [#metadata(facts.named())<mark>] }

// A word, or one character of a script that has no spaces. A very long word counts as several.
#let unspaced = "\p{Han}\p{Hiragana}\p{Katakana}"
#let longest-word = 24
#let word = regex(
  "([" + unspaced + "]|[^ " + unspaced + "]{1," + str(longest-word) + "}\p{M}*)( *)",
)
#let right-to-left = regex("[\p{Arabic}\p{Hebrew}]")

// Each word leaves a mark, from which the report tells where the lines were broken.
#let paragraph(words, size, bold: false, italic: false, colour: "#000") = {
  let leftwards = words.matches(right-to-left).len() > words.matches(regex("\p{L}")).len() / 2
  let style = (
    size: size,
    weight: if bold { "bold" } else { "regular" },
    style: if italic { "italic" } else { "normal" },
    dir: if leftwards { rtl } else { ltr },
  )
  set text(..style, fill: colour-of(colour))
  block(spacing: 0mm, {
    place(top + left, mark(kind: "paragraph", style: style, colour: colour))
    align(left, par(for found in words.matches(word) {
      let (letters, space) = found.captures
      letters
      mark(kind: "word", words: found.text)
      if space != "" { " " } else if letters.codepoints().len() >= longest-word { box() }
    }))
  })
}

// A user's long text is set smaller, until it is no taller than `most`.
#let fitted(words, size, most, ..style) = layout(space => {
  let size = size
  let height(size) = measure(paragraph(words, size, ..style), width: space.width).height
  while size > smallest-type and height(size) > most {
    size = calc.max(size * 0.85, smallest-type)
  }
  paragraph(words, size, ..style)
})

// A report needs only the size of a drawing.
#let placed(drawn) = box(width: drawn.width * 1mm, height: drawn.height * 1mm, {
  place(top + left, mark(kind: "drawing", index: drawn.index))
  if "svg" in drawn { place(top + left, drawing(drawn)) }
})

#let heading-of(said, size, space) = {
  let most = space.height / 8
  let quiet = "#555"
  let title-and-facts = layout(line => {
    let title = paragraph(said.title, 1.5 * size, bold: true)
    let facts = pad(bottom: 0.125 * size, paragraph(said.facts, size, colour: quiet))
    if measure(title).width + size + measure(facts).width < line.width {
      grid(columns: 2, column-gutter: size, align: bottom, title, facts)
    } else {
      stack(
        spacing: 0.3 * size,
        fitted(said.title, 1.5 * size, calc.max(most, 2 * size), bold: true),
        ..if said.facts != "" { (fitted(said.facts, size, 2.5 * size, colour: quiet),) },
      )
    }
  })
  let parts = (
    title-and-facts,
    if said.goal != "" { paragraph(said.goal, size, bold: true) },
    ..said.paragraphs.map(words => paragraph(words, 0.95 * size)),
    if said.note != "" { fitted(said.note, size, 1.5 * most, italic: true) },
  )
  let words = stack(spacing: 0.45 * size, ..parts.filter(part => part != none))
  if said.diagram == none { return words }
  let caption = paragraph("The lines through one cell", 0.75 * size, colour: quiet)
  let diagram = grid(align: center, row-gutter: 0.3 * size, placed(said.diagram), caption)
  grid(columns: (1fr, auto), column-gutter: 1.5 * size, words, diagram)
}

// Puts `body`, a function of the space that is left, under a heading.
#let under(said, size, space, body) = block(..space, breakable: false, {
  let heading = block(width: space.width, heading-of(said, size, space))
  let used = measure(heading).height + 1.2 * size
  place(top + left, heading)
  place(top + left, dy: used, body((width: space.width, height: space.height - used)))
})

#let slots-of(sheet, space) = {
  let (columns, rows) = sheet.grid
  let gutter = sheet.margin * 0.7mm
  let (across, down) = ((space.width + gutter) / columns, (space.height + gutter) / rows)
  let own = (width: across - gutter, height: down - gutter)
  for (index, slot) in sheet.slots.enumerate() {
    let board(room) = {
      place(top + left, mark(kind: "room", width: room.width.mm(), height: room.height.mm()))
      let side = if columns == 1 { center } else { left }
      if slot.board != none { block(width: room.width, align(side, placed(slot.board))) }
    }
    let (dx, dy) = (calc.rem(index, columns) * across, calc.quo(index, columns) * down)
    place(top + left, dx: dx, dy: dy, under(slot.heading, sheet.type_size * 1mm, own, board))
  }
}

#for sheet in data.pages {
  let (width, height, margin) = (sheet.width * 1mm, sheet.height * 1mm, sheet.margin * 1mm)
  page(width: width, height: height, margin: margin, {
    if sheet.bare != none {
      place(top + left, placed(sheet.bare))
    } else {
      let size = sheet.type_size * 1mm
      let space = (width: width - 2 * margin, height: height - 2 * margin - size)
      context if sheet.banner == none { slots-of(sheet, space) } else {
        under(sheet.banner, 1.15 * size, space, rest => {
          pad(top: size / 2, slots-of(sheet, rest + (height: rest.height - size / 2)))
        })
      }
      if sheet.number != none {
        let folio = paragraph(str(sheet.number), calc.max(margin / 4, 2.8mm))
        place(bottom + center, dy: margin / 4, folio)
      }
    }
  })
}

// Where the rooms, the drawings and the lines of text have come to lie, in millimetres.
#let report() = {
  let (rooms, drawings, lines) = ((), (), ())
  let start = none
  for found in query(<mark>) {
    let (x, y, ..) = found.location().position()
    let facts = found.value
    if facts.kind == "room" {
      rooms.push((facts.width, facts.height))
    } else if facts.kind == "drawing" {
      drawings.push((facts.index, x.mm(), y.mm()))
    } else if facts.kind == "paragraph" {
      start = (x: x.mm(), style: facts.style, colour: facts.colour, first: lines.len())
    } else if lines.len() > start.first and calc.abs(lines.last().y - y.mm()) < 0.5 {
      lines.last().words += facts.words
    } else {
      lines.push(start + (y: y.mm(), words: facts.words))
    }
  }
  let described((words, x, y, style, colour, ..)) = (
    words: words.trim(" "),
    x: x,
    y: y,
    width: measure(text(..style, words.trim(" "))).width.mm(),
    size: style.size.mm(),
    weight: style.weight,
    style: style.style,
    leftwards: style.dir == rtl,
    colour: colour,
  )
  (rooms: rooms, drawings: drawings, lines: lines.map(described))
}
#if data.report { context [#metadata(report())<report>] }
