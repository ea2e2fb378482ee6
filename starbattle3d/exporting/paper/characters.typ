// Sets some characters, to learn whether the fonts have them.
#import "common.typ": *
#show: text-style
#data
