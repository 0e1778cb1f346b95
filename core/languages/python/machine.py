"""Says which Python this is, from a thread of its own."""

import sys
import threading

threading.Thread(target=print, args=("Python", sys.version.split()[0])).start()
