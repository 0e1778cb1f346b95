import sys

if len(sys.argv) != 2:
    sys.exit("Usage: words.py FILE")
words = open(sys.argv[1]).read().split()
with open("report.txt", "w") as report:
    print("Words:", len(words), file=report)
    print("Longest:", max(words, key=len), file=report)
print("Wrote report.txt")
