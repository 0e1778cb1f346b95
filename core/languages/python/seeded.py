# Makes the `random` module draw from a seed's stream, which docs/references.md defines.
import time


def is_from_clock(seed):
    seed = seed.timestamp() if hasattr(seed, "timestamp") else seed
    if not isinstance(seed, (int, float)) or abs(seed) > 1e30:
        return False
    return any(abs(seed / per_second - time.time()) < 3600 for per_second in (1, 1e3, 1e6, 1e9))


def install(module, state, keyboard, announce):
    """`announce` gets a letter of process/announcements.ts, each at most once."""
    plain = module.Random
    last_second = None
    announced = set()

    def announce_once(letter):
        if letter not in announced:
            announced.add(letter)
            announce(letter)

    def draw():
        """The next output of mulberry32."""
        nonlocal state
        announce_once(b"d")
        state = mixed = (state + 0x6D2B79F5) & 0xFFFFFFFF
        mixed = (mixed ^ mixed >> 15) * (mixed | 1) & 0xFFFFFFFF
        mixed ^= (mixed + (mixed ^ mixed >> 7) * (mixed | 61)) & 0xFFFFFFFF
        return mixed ^ mixed >> 14

    def seed_in_whole_seconds():
        """With no line typed since the last such seed, it would be the same second at home."""
        nonlocal state, last_second
        if last_second and last_second[0] == keyboard.taken:
            state = last_second[1]
        last_second = keyboard.taken, state

    class Random(plain):
        _is_ours = True

        def seed(self, a=None, version=2):
            plain.seed(self, a, version)
            self._is_ours = a is None or is_from_clock(a)
            if not self._is_ours:
                announce_once(b"s")
            elif isinstance(a, int) and a < 1e11:
                seed_in_whole_seconds()

        def random(self):
            return draw() / 4294967296 if self._is_ours else plain.random(self)

        def _randbelow(self, n):
            if not self._is_ours or not n:
                return plain._randbelow(self, n)
            if n > 1 << 32:
                announce_once(b"b")
            return draw() * n >> 32

        def getrandbits(self, k):
            if not self._is_ours or k <= 0:
                return plain.getrandbits(self, k)
            words = b"".join(draw().to_bytes(4, "big") for _ in range(0, k, 32))
            return int.from_bytes(words, "big") >> -k % 32

        def getstate(self):
            """A program that saves the state means to repeat its draws, so it gets a generator of its own."""
            if self._is_ours:
                plain.seed(self, draw())
                self._is_ours = False
            return plain.getstate(self)

        def setstate(self, saved):
            self._is_ours = False
            plain.setstate(self, saved)

    shared = Random()
    for name in module.__all__:
        if getattr(getattr(module, name), "__self__", None) is module._inst:
            setattr(module, name, getattr(shared, name))
    Random.__qualname__ = "Random"
    module.Random, module._inst = Random, shared
