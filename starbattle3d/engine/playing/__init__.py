"""What a player asks of the engine. A call names its puzzle by the data of its link."""

from starbattle3d.engine.playing.linked import judge, open_link
from starbattle3d.engine.playing.making import make, offers
from starbattle3d.engine.playing.pasting import read
from starbattle3d.engine.playing.questions import ask

CALLS = {
    "read": read,
    "open": open_link,
    "judge": judge,
    "ask": ask,
    "offers": offers,
    "make": make,
}
