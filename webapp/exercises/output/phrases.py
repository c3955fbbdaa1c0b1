"""What programs say around their cells, in English, Chinese and German, in lower case."""

import re

_WAY = r"(?:path|way|route|solution|exit|escape|answer)"
_WEG = r"(?:weg|pfad|l(?:ö|oe)sung|ausgang|route|ziel)"

# About the whole search.
NO_PATH = re.compile(
    rf"\bno (?!more|other|further)(?:\w+ ){{0,2}}{_WAY}|not (?:be )?(?:found|solv|reach|possible)"
    r"|\bno found\b"
    rf"|(?:n't|not|unable to|failed to) (?:exist|find|solve|reach|escape|have)|\bnot an? {_WAY}"
    r"|unsolvable|unreachable|impossible|trapped|^\W*fail(?:ed|ure)?\W*$"
    r"|无解|没有?(?!有|更多|其他).{0,12}(?:路|解|出口)|无.{0,4}(?:路|出口)|不存在|未找到"
    r"|[找走到]不[到出了]|无法|不能.{0,2}[到走]|不可达|失败"
    rf"|\bkein\w* (?!weiter|ander)(?:\w+ )?\w{{0,12}}{_WEG}|unl(?:ö|oe)sbar|unerreichbar"
    r"|nicht (?:gefunden|l(?:ö|oe)sbar|erreich|m(?:ö|oe)glich)"
)
NO_VALUE = re.compile(
    r"(?:.*(?:path|route|sol[uv]|found|result|answer|length|steps|路|结果|weg|pfad|ergebnis)"
    r"[^:=?]{0,20}[:=?])? *(?:no|nein|false|none|null|nil|\[ *\]|\(\)|无|否)[.!]?"
)
NO_NUMBER = re.compile(  # Numbers that mean "no": a length of -1, or a count of 0.
    r"(?<![^\n:=]) {0,9}-1$|(?<=paths:) 0$|(?<=solutions:) 0$|(?<!\d)0(?= paths| solutions)", re.M
)
RAISED = re.compile(r"(?:error|exception): (?:no (?:path|solution)|.{0,6}无解|kein weg)")
OFF_TOPIC = re.compile(r"file|command|datei|befehl|文件|命令")
FOUND = re.compile(
    r"found|reached|arrived|solved|success|\b(?:yes|true|ja)\b|找到|到达|成功|有解|gefunden|erreicht"
)
NOT = re.compile(r"not\b|n't|\bno\b|never|nicht|kein|[不没未无]")
PROSE = re.compile(  # Words, as opposed to a row of symbols.
    r"(?!true|false)\b(?=[a-z]*[aeiu])(?![udlrsge]+\b)[a-zäöüß]{3,}|[一-鿿]{2}:|路径|迷宫|[a-z]:"
)

# About a list of cells.
PATH = re.compile(r"path|route|solution|\bway\b|路径|路线|通路|weg\b|pfad|l(?:ö|oe)sung")
TRACE = re.compile(r"trace|visit|explor|轨迹|过程|访问|protokoll|besuch")
EXTRA = re.compile(r"shortest|longest|best|bfs|breadth|最[短长优]|广度|k(?:ü|ue)rzest|breitensuche")

# About a cell.
END = re.compile(
    r"start|goal|\bend|exit|entr[ay]|target|dest|source|finish|begin|found|reached|arrived"
    r"|入口|出口|起点|终点|到达|ziel|eingang|ausgang|ende"
)
SIZE = re.compile(r"size|dimension|rows|大小|规模|行数|行列|gr(?:ö|oe)(?:ß|ss)e|zeilen")
_TAGS = {
    "refused": r"wall|blocked|invalid|already|out of|outside|can't|cannot|墙|障碍|越界|已[访走]"
    r"|\bwand\b|mauer|schon|bereits|außerhalb|ungültig",
    "back": r"back|\bpop|dead|remov|undo|leav|retreat|stuck|回[退溯]|[退返]回|后退|出栈|弹出|死"
    r"|不通|zur(?:ü|ue)ck|sackgasse|entfern|verlass",
    "look": r"\b(?:tr[yi]|check|test|call|solve\b|dfs)|尝试|试探|检查|pr(?:ü|ue)f|versuch|probier",
    "visit": r"visit|explor|enter|push|current|访问|探索|[入进]栈|压入|当前"
    r"|besuch|betr[ei]t|aktuell",
    "move": r"\bgo\b|going|mov(?:e|ing)|\bat\b|走到|移动|前进|\bgehe|\bbin\b",
}
TAGS = {tag: re.compile(pattern) for tag, pattern in _TAGS.items()}
