import { forbiddenFinder } from './forbid';
import { sourceOf } from './source';
import { languageOf } from '../languages/languages';

function linesUsing(name, files) {
  const { traits } = languageOf(Object.keys(files)[0]);
  const find = forbiddenFinder(sourceOf(new Map(Object.entries(files)), traits));
  return find([name]).map(({ line }) => line);
}

test.each([
  ['py', 'sum', 'print(sum([1, 2]))'],
  ['py', 'sum', 'sum = sum(marks)'],
  ['py', 'sum', 'totals = map(sum, rows)'],
  ['py', 'sum', 'def show(sum): print(sum)\nshow(sum(marks))'],
  ['py', 'sum', `print(f"Total: {sum(row['marks']):#>8}")`],
  ['py', 'sum', 'print(f"{row["name"]} {sum(marks)}")'],
  ['py', 'sum', `print(f"{n:'^9}")\nprint(sum(marks))`],
  ['py', 'max', 'print(f"""\n{name:{max(widths)}}""")'],
  ['py', 'math.fsum', 'import math\nmath . fsum(marks)'],
  ['py', 'math.fsum', 'from math import (pi,\n  fsum)'],
  ['py', 'math.fsum', 'from math import *\nfsum(marks)'],
  ['py', 'math.fsum', 'import os, math as m\nm.fsum(marks)'],
  ['py', 'numpy', 'import numpy as np'],
  ['py', 'break', 'while True:\n    if done: break'],
  ['py', 'while', 'while n: n = n - 1'],
  ['py', '.split', 'def split(text):\n    return text.split()'],
  ['java', 'ArrayList', 'class A { static java.util.ArrayList<String> unused; }'],
  ['java', 'ArrayList', 'Object all = new ArrayList() { };'],
  ['java', 'List', 'class A implements List, Cloneable {}'],
  ['java', 'List', 'static List<String> names(List<String> all) { return all; }'],
  ['java', 'System.exit', 'java.lang.System.exit(0);'],
  ['java', 'System.exit', 'IntConsumer stop = System::exit;'],
  ['java', 'System.exit', 'import static java.lang.System.*;\nvoid f() { exit(0); }'],
  ['java', 'java.util.Arrays', 'import java.util.*;\nvoid f() { Arrays.sort(all); }'],
  ['java', '.split', 'String[] split(String text) {\nreturn text.split("-"); }'],
  ['java', '.split', 'char quote = \'"\';\nline.split(" ");'],
  ['java', 'max', 'int max = Math.max(a, b);'],
  ['java', 'break', 'if (n > 0) n--; else break;'],
  ['java', 'switch', 'if (n > 0) n--; else switch (n) { }'],
  ['c', 'strlen', 'size_t strlen(const char *text);'],
  ['c', 'pow', 'if (n * pow(x, 2) > 1) { }'],
  ['c', 'pow', 'if (n < 2) n--; else pow(x, 2);'],
  ['cpp', 'max', 'cout<<max(a, b); cin>>a;'],
  ['c', 'goto', 'if (n) { n--; } goto end;'],
  ['c', 'break', 'while (1) { if (n) { n--; } break; }'],
  ['c', 'string.h', '#include <string.h>'],
  ['cpp', 'std::sort', 'using namespace std;\nvoid f() { sort(a, a + 3); }'],
  ['cpp', 'vector', 'std::vector<int> all;'],
  ['cpp', '.size', 'int n = all->size();'],
  ['js', '.split', 'console.log(`${ok ? `${line.split(",")}` : ""}`);'],
  ['js', '.split', 'line.replace(/["`]/g, "");\nline?.split(" ");'],
  ['js', '.split', 'const half = a / 2, parts = line.split(x) / 2;'],
  ['js', 'eval', 'if (eval(line)) { }'],
  ['js', 'Math.max', 'const { max } = Math;\nmax(1, 2);'],
  ['js', 'parseInt', 'const n: number = parseInt(line);'],
  ['ts', '.sort', 'const all: Array<number> = (marks as number[])!.sort();'],
  ['ts', 'Map', 'const seen = new Map<string, number>();'],
  [
    'ts',
    'Map',
    'function size(all: Map<string, Set<number>>) { return new Map<string, number>(); }',
  ],
  ['py', 'max', 'def best(rows: list[int], key=max): pass'],
  ['js', 'readline', 'const readline = require("readline");'],
])('in a.%s, %s is used in the last line of %j', (ending, name, text) => {
  expect(linesUsing(name, { [`a.${ending}`]: text })).toEqual([text.split('\n').length]);
});

test.each([
  ['py', 'sum', '# sum(marks)\nsummary = check_sum("sum(marks)", """\nsum(marks)""")'],
  ['py', 'sum', 'print(f"sum {n} {{sum(n)}} {row[\'sum\']} {n:sum}", "{sum(n)}")'],
  ['py', 'sum', 'sum = 0\nfor n in marks: sum += n\nprint(f"{sum}")'],
  ['py', 'sum', 'count, sum = 0, 0\nprint(sum)'],
  ['py', 'sum', 'def f():\n    sum: int = 0\n    return sum'],
  ['py', 'sum', 'def sum(marks): pass\nprint(sum([]))'],
  ['py', 'sum', 'sum = lambda a, b: a + b\nsum(1, 2)'],
  ['py', 'sum', 'def fold(sum, marks):\n    return sum(marks)'],
  ['py', 'max', 'for min, max in ranges: print(max)'],
  ['py', 'math.pow', 'from math import sqrt\npow(2, 3)'],
  ['py', '.split', 'split = 2\nprint(split)'],
  ['py', '.sort', 'class Deck:\n  def sort(self): self.sort()\ndeck = Deck()\ndeck.sort()'],
  ['java', 'List', '/* List */ LinkedList list; String s = """\nList<String>""";'],
  ['java', 'List', 'class List<T> { List<T> next = new List<>(); }'],
  ['java', '.split', 'class A { static String[] split(String s) throws E { A.split(s); } }'],
  [
    'java',
    '.split',
    'class Bill { void split() { Bill bill; bill.split(); new Bill().split(); } }',
  ],
  ['java', 'max', 'int min, max, n; max = n;'],
  ['java', 'sort', 'private static int[] sort(int[] all) { return sort(all); }'],
  ['java', 'System.exit', 'MySystem.exit(); System.exited(); exit();'],
  ['c', 'strlen', 'int strlen(char *s);\nint\nstrlen(char *s)\n{ return strlen(s); }'],
  ['c', 'max', '#define max(a, b) (a > b ? a : b)\nint n = max(1, 2);'],
  ['c', 'list', 'typedef struct { int n; } list;\nlist all;'],
  ['cpp', 'string', '#include <string.h>\nputs(R"(a " string)");'],
  ['cpp', 'std::sort', 'using namespace std;\nall.sort();'],
  ['cpp', 'count', 'vector<pair<int, int> > count(n); count[0];'],
  ['cpp', 'max', 'State min{0, 0}, max{1, 1};'],
  ['py', 'max', 'for [min, max] in ranges: print(max)'],
  ['cpp', 'swap', 'auto swap = [](int &a) {}; swap(a);'],
  ['js', '.split', "f(...split, `a.split ${ok ? `b.split` : 'c.split'} \\${d.split}`);"],
  ['js', 'eval', 'line.match(/eval/);'],
  ['js', 'sort', 'const sort = (all: number[]): number[] => all; sort([]);'],
  ['js', 'sort', 'class Deck { sort(): void { this.sort(); } }'],
  ['js', 'map', 'function apply(map, n) {\n  return map(n);\n}'],
  ['py', 'max', 'def clamp(rows: list[int], max: list[int]): return max'],
  ['js', 'Set', 'interface Set { games: number }\nlet first: Set;'],
  ['js', 'max', 'let max: number = 0; print({ max: max });'],
])('in a.%s, %s is not used in %j', (ending, name, text) => {
  expect(linesUsing(name, { [`a.${ending}`]: text })).toEqual([]);
});

test("a name that another of the student's files defines is their own", () => {
  const files = { 'a.py': 'import tools\ntools.split(line)', 'tools.py': 'def split(line): pass' };
  expect(linesUsing('.split', files)).toEqual([]);
  expect(linesUsing('split', files)).toEqual([]);
});
