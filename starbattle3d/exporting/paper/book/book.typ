// Sets a book. `layout.py` gives the data, with each board drawn at its printed size.
#import "/common.typ": data, drawing, text-style
#show: text-style

// A function that named `data` itself would have all the drawings hashed at each call.
#let (page: measures, title: book-title, levels, ..) = data
#let gap = measures.gap * 1mm
#let grey = luma(35%)
#set document(title: data.title, author: if data.author == "" { () } else { data.author }, date: none)
#set text(size: measures.text_size * 1mm)
#set par(leading: 0.58em, spacing: 1em)
#show heading: it => it.body
#show heading: set text(size: measures.text_size * 1mm, weight: "regular")

#let page-of(name) = context {
  let target = locate(label(name))
  link(target, str(target.page()))
}
#let mark(name) = [#metadata(none)#label(name)]
#let small-capitals(words) = text(tracking: 0.06em, smallcaps(words))
#let rule = line(length: 100%, stroke: 0.4pt + luma(0))
#let ornament = {
  let corner(n) = {
    let radius = if calc.even(n) { 0.5em } else { 0.2em }
    (0.5em + radius * calc.sin(n * 36deg), 0.5em - radius * calc.cos(n * 36deg))
  }
  let star = box(polygon(fill: luma(0), ..range(10).map(corner)))
  (star, star, star).join(h(0.9em))
}

// Makes the text smaller until it fits, so that a long title never runs into anything else.
#let fitted(height, body) = layout(space => {
  let sized(scale) = text(size: scale * 1em, body)
  let fits(scale) = measure(sized(scale), width: space.width).height <= height
  let scales = range(10, 0, step: -1).map(n => n / 10)
  sized(scales.find(scale => scale == scales.last() or fits(scale)))
})
// Lets a word that is too long for any line break anywhere.
#let users(words) = words.replace(regex("\\S{30,}"), long => long.text.clusters().join("\u{200b}"))
#let shortened(words) = {
  let (letters, most) = (words.clusters(), int(measures.width / measures.text_size * 1.6))
  if letters.len() > most { letters.slice(0, most).join() + "…" } else { words }
}

#let outside(body) = context align(if calc.odd(here().page()) { right } else { left }, body)
#let folio = outside(text(size: 0.9em, context str(here().page())))
#let running-head(section) = outside(context {
  let words = if calc.odd(here().page()) { section } else { book-title }
  text(size: 0.85em, fill: grey, small-capitals(shortened(words)))
})
// A page that this skips has no number and no head.
#let skip-to(side) = {
  set page(header: none, footer: none)
  pagebreak(to: side)
}

#let title-page = page(footer: none, {
  set align(center)
  v(1fr)
  let (subtitle, author) = (data.subtitle, data.author)
  fitted(measures.height * 0.8mm, {
    text(size: 2.9em, par(leading: 0.4em, users(book-title)))
    if subtitle != "" { block(above: 2em, text(size: 1.3em, emph(users(subtitle)))) }
    block(above: 3em, below: 3em, ornament)
    text(size: 1.3em, small-capitals(users(author)))
  })
  v(2fr)
})

#let chapter-name(number, chapter) = {
  if chapter.title == "" { "Chapter " + str(number) } else { chapter.title }
}
#let rules-name(rules) = rules.game + ": " + rules.boards
#let section-title(words) = block(below: 1.6em, sticky: true, {
  heading(level: 1, text(size: 1.9em, words))
})

#let contents = {
  section-title[Contents]
  let entry(number, words, name) = grid(
    columns: (1.8em, 1fr, 2.2em),
    align: (left + top, left + top, right + bottom),
    number, [#words #box(width: 1fr, text(fill: grey, repeat(gap: 0.35em)[.]))], page-of(name),
  )
  for (number, chapter) in data.chapters.enumerate(start: 1) {
    let name = "chapter-" + str(number)
    block(above: 1.2em, below: 0em, entry(str(number), users(chapter-name(number, chapter)), name))
    for own in chapter.pages.filter(own => "rules" in own) {
      let words = text(size: 0.9em, emph[How to play #rules-name(own.rules)])
      block(above: 0.55em, below: 0em, entry(none, words, "rules-" + str(own.rules.first)))
    }
  }
  block(above: 1.2em, entry(none, [Answers], "answers"))
}

#let chapter-opening(number, chapter) = {
  v(measures.height * 0.16mm)
  mark("chapter-" + str(number))
  align(center, {
    if chapter.title != "" { block(below: 1.6em, small-capitals[Chapter #number]) }
    let name = users(chapter-name(number, chapter))
    let title = text(size: if name.clusters().len() > 60 { 1.4em } else { 2.2em }, name)
    block(heading(level: 1, title))
    let (first, last) = (chapter.first, chapter.last)
    block(above: 1.6em, emph(if first == last [Puzzle #first] else [Puzzles #first to #last]))
    block(above: 1.8em, below: 2.4em, text(size: 0.7em, ornament))
  })
  let margin = calc.max(0mm, (measures.width - 29 * measures.text_size) * 0.5mm)
  pad(x: margin, chapter.paragraphs.map(words => par(justify: true, users(words))).join())
}

#let captioned(drawn, caption) = align(center, stack(
  spacing: 0.6em,
  drawing(drawn),
  text(size: 0.85em, emph(caption)),
))

#let rules-page(rules) = {
  block(below: 0.9em, small-capitals[How to play])
  block(below: 0.7em, heading(level: 2, text(size: 1.5em, rules-name(rules))))
  block(above: 0em, below: 1em, rule)
  let words = rules.paragraphs.map(par).join()
  if rules.diagram == none { words } else {
    let diagram = captioned(rules.diagram, [The lines through one cell])
    grid(columns: (1fr, rules.diagram.width * 1mm), column-gutter: gap, words, diagram)
  }
  let example = rules.example
  if example != none {
    block(above: 1.8em, breakable: false, width: 100%, {
      block(below: 0.8em, small-capitals[An example])
      if example.task != "" { par(example.task) }
      par[_How to start._ #example.step]
      v(0.4em)
      align(center, grid(
        columns: example.columns,
        gutter: gap,
        align: bottom,
        captioned(example.start, [The first step]),
        captioned(example.end, [The answer]),
      ))
    })
  }
}

#let level-sign(level) = {
  let rank = levels.position(each => each == level)
  let dot(n) = box(circle(radius: 0.22em, stroke: 0.4pt + luma(0), fill: if n <= rank { luma(0) }))
  text(size: 0.9em)[#small-capitals(level)#h(0.5em)#range(levels.len()).map(dot).join(h(0.2em))]
}

#let board-of(part) = {
  let board = drawing(part.drawing)
  if part.sideways { rotate(-90deg, reflow: true, board) } else { board }
}

#let puzzle-block(puzzle, height) = block(height: height, width: 100%, {
  let number = str(puzzle.number)
  if puzzle.half != "back" { mark("puzzle-" + number) }
  let caption = {
    set block(spacing: 0em)
    set par(spacing: 0.55em, leading: 0.5em)
    grid(
      columns: (auto, 1fr, auto),
      column-gutter: 0.7em,
      align: bottom,
      text(size: 1.3em, weight: "bold", number),
      text(size: 1.3em, users(puzzle.title)),
      level-sign(puzzle.level),
    )
    block(above: 0.45em, below: 0.55em, rule)
    par(puzzle.goal)
    if puzzle.note != "" { par(text(size: 0.9em, emph(users(puzzle.note)))) }
  }
  let (above, below) = (puzzle.caption_height * 1mm, puzzle.foot_height * 1mm)
  let tall = if puzzle.sideways { puzzle.drawing.width } else { puzzle.drawing.height }
  let spare = height - above - below - tall * 1mm
  place(top, block(width: 100%, fitted(above - 1mm, caption)))
  // The board sits a little above the middle, where the eye expects it.
  place(top + center, dy: above + 0.35 * spare, board-of(puzzle))
  set text(size: 0.8em, style: "italic")
  if puzzle.half != "" { place(bottom + center)[The #puzzle.half] }
  place(bottom + left)[Rules on page #page-of("rules-" + str(puzzle.rules))]
  place(bottom + right)[Answer on page #page-of("answer-" + number)]
})

#let answer-block(answer) = block(width: answer.width * 1mm, {
  let number = str(answer.number)
  mark("answer-" + number)
  let caption = [*#number*#h(0.6em)#text(size: 0.8em, emph[page #page-of("puzzle-" + number)])]
  stack(spacing: 0.4em, caption, board-of(answer))
})

#context {
  let pages = counter(page).final().first()
  let (_, gutter) = (measures.gutters.filter(((most, _)) => pages <= most) + (measures.gutters.last(),)).first()
  set page(
    width: measures.paper_width * 1mm,
    height: measures.paper_height * 1mm,
    margin: (
      inside: gutter * 1mm,
      outside: (measures.paper_width - measures.width - gutter) * 1mm,
      top: measures.top * 1mm,
      bottom: measures.bottom * 1mm,
    ),
    header-ascent: 1.5em,
    footer-descent: 1.5em,
    footer: folio,
  )
  title-page
  page(footer: none, align(bottom, text(size: 0.85em, data.imprint.map(users).map(par).join())))
  contents

  for (number, chapter) in data.chapters.enumerate(start: 1) {
    skip-to("odd")
    chapter-opening(number, chapter)
    for own in chapter.pages {
      // Two hemispheres face each other.
      if "puzzles" in own and own.puzzles.first().half == "front" { skip-to("even") }
      page(header: running-head(chapter-name(number, chapter)), if "rules" in own {
        mark("rules-" + str(own.rules.first))
        rules-page(own.rules)
      } else {
        let blocks = own.puzzles.map(puzzle => puzzle-block(puzzle, own.height * 1mm - 0.01pt))
        grid(columns: (1fr,) * own.columns, gutter: gap, ..blocks)
      })
    }
  }

  skip-to("odd")
  page(header: context if here().page() > locate(<answers>).page() { running-head("Answers") }, {
    mark("answers")
    section-title[Answers]
    for row in data.answers {
      block(breakable: false, spacing: 0.8 * gap, stack(dir: ltr, spacing: gap, ..row.map(answer-block)))
    }
    place(mark("end"))
  })
  // A sheet has two sides.
  if query(<end>).any(end => calc.odd(end.location().page())) { page(footer: none)[] }
}
