#import "common.typ": *
#set document(title: data.title)
#show: text-style
#for drawn in data.pages {
  page(width: drawn.width * 1mm, height: drawn.height * 1mm, margin: 0mm, place(drawing(drawn)))
}
