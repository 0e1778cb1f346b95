import sys

print("Total:", sum(int(line) for line in sys.stdin))
