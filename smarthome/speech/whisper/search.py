"""Searching for texts and scoring given ones, on one tree of tokens for a recording.

Wordings that begin alike share their tokens, and all share the prompt, so each is computed once.
"""

import math
import re
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce

import numpy as np
import torch
from torch import Tensor

from smarthome.speech.whisper.drafts import Drafts
from smarthome.speech.whisper.network import EncodedSound, TokenMemory, WhisperNetwork
from smarthome.speech.whisper.tokens import Tokens, Vocabulary

_NAME_TOKEN_BOOST = 4.0


@dataclass(frozen=True)
class Breadth:
    beams: int
    extensions: int
    """The next tokens that are weighed at each step."""
    margin: float
    """How far, in log probability, a beam may lie behind the best."""


NARROW, WIDE = Breadth(3, 8, 3.5), Breadth(7, 40, 8.0)


@dataclass(eq=False)
class Node:
    lineage: tuple[int, ...] = ()
    """The rows of the tree that hold this token and those before it."""
    children: dict[int, "Node"] = field(default_factory=dict)
    log_p: dict[int, float] = field(default_factory=dict)
    """Of the tokens that have been tried after this one."""


@dataclass(frozen=True)
class Decoding:
    tokens: Tokens
    text: str
    log_p: float


class TokenTree:
    def __init__(
        self, network: WhisperNetwork, vocabulary: Vocabulary, sound: EncodedSound
    ) -> None:
        self._network, self._vocabulary, self._sound = network, vocabulary, sound
        self._memory: TokenMemory = ()
        self._states: list[Tensor] = []
        self._frame_attention: list[Tensor] = []
        self._logits_of: dict[Node, Tensor] = {}

    def start(self, prompt: Tokens, after: Node | None = None) -> Node:
        return self._grow(after or Node(), [prompt], prompt=after is None)[0][-1]

    def beginnings(self, root: Node, paths: Sequence[Tokens]) -> list[tuple[float, Tensor]]:
        """The probability that the text begins with each path, and that of each token after it."""
        chains = self._grow(root, paths)
        nodes = list(dict.fromkeys(node for chain in chains for node in chain))
        rows = dict(zip(nodes, self._logits(nodes).softmax(1), strict=True))
        return [
            (
                math.prod(rows[n][t].item() for n, t in zip(chain, path, strict=False)),
                rows[chain[-1]],
            )
            for path, chain in zip(paths, chains, strict=True)
        ]

    def search(
        self,
        root: Node,
        limit: int,
        favoured: Tokens = (),
        lean: Callable[[str], float] = lambda _: 0,
        breadth: Breadth = WIDE,
        drafts: Drafts | None = None,
    ) -> list[Decoding]:
        """Beam search on log probability plus `lean(text)`, for at most `limit` tokens.

        `favoured` tokens reach `lean` even when Whisper alone would pass them over.
        """
        beams, ended, best = [Decoding((), "", 0.0)], [], -math.inf
        boosts = torch.zeros(self._vocabulary.size).index_fill(
            0, torch.tensor(favoured, dtype=torch.long), _NAME_TOKEN_BOOST
        )
        while beams and len(beams[0].tokens) < limit:
            tips = self._tips(root, [beam.tokens for beam in beams], drafts)
            growing = []
            for path in self._extended(beams, tips, boosts, breadth.extensions):
                if path.tokens[-1] == self._vocabulary.end:
                    ended.append(Decoding(path.tokens[:-1], path.text, path.log_p))
                    best = max(best, path.log_p + lean(f"{path.text}."))
                else:
                    growing.append(path)
            scored = [
                (path.log_p + lean(path.text), path)
                for path in pooled_by(growing, _continuation_key)
            ]
            scored.sort(key=lambda pair: -pair[0])
            floor = max([best, *(score for score, _ in scored[:1])]) - breadth.margin
            beams = [path for score, path in scored[: breadth.beams] if score > floor]
        return ended

    def score(self, root: Node, texts: Sequence[str]) -> list[Decoding]:
        """The probability that each unpunctuated text was said, and nothing after it."""
        spelt = [self._vocabulary.spell(text) for text in texts]
        chains = self._grow(root, spelt)
        endings = self._vocabulary.endings
        wanted: dict[Node, set[int]] = {}
        for tokens, nodes in zip(spelt, chains, strict=True):
            for node, following in zip(nodes, [*((t,) for t in tokens), endings], strict=True):
                if missing := set(following) - node.log_p.keys():
                    wanted.setdefault(node, set()).update(missing)
        rows = self._log_p(self._logits(list(wanted))) if wanted else ()
        for node, row in zip(wanted, rows, strict=True):
            node.log_p.update({token: row[token].item() for token in wanted[node]})
        return [
            Decoding(
                tokens,
                text,
                sum(node.log_p[token] for node, token in zip(nodes, tokens, strict=False))
                + float(np.logaddexp.reduce([nodes[-1].log_p[token] for token in endings])),
            )
            for text, tokens, nodes in zip(texts, spelt, chains, strict=True)
        ]

    def frame_attention(self, root: Node, tokens: Tokens) -> Tensor:
        """The decoder's attention [token, frame] as it chose each token, and then the end."""
        (nodes,) = self._grow(root, [tokens])
        return torch.stack([self._frame_attention[node.lineage[-1]] for node in nodes])

    def _tips(self, root: Node, paths: list[Tokens], drafts: Drafts | None) -> list[Node]:
        """If they take a pass of the decoder, what may follow the best goes through it too."""
        tips = [reduce(_child, path, root) for path in paths]
        if all(tip in self._logits_of for tip in tips):
            return tips
        guesses = drafts.after(paths[0][-1]) if drafts and paths[0] else []
        chains = self._grow(root, [*paths, *((*paths[0], *guess) for guess in guesses)])
        self._logits_of = dict(
            zip(tips := [c[-1] for c in chains], self._logits(tips), strict=True)
        )
        return tips[: len(paths)]

    def _extended(
        self, beams: list[Decoding], tips: list[Node], boosts: Tensor, count: int
    ) -> list[Decoding]:
        log_p = self._log_p(torch.stack([self._logits_of[tip] for tip in tips]))
        totals = log_p + boosts + torch.tensor([beam.log_p for beam in beams])[:, None]
        paths = []
        for index in totals.flatten().topk(count).indices.tolist():
            row, token = divmod(index, log_p.shape[1])
            tips[row].log_p[token] = step = log_p[row, token].item()
            tokens = (*beams[row].tokens, token)
            paths.append(Decoding(tokens, self._vocabulary.decode(tokens), beams[row].log_p + step))
        return paths

    def _log_p(self, logits: Tensor) -> Tensor:
        return logits.index_fill_(1, self._vocabulary.comma, -math.inf).log_softmax(1)

    def _logits(self, nodes: Sequence[Node]) -> Tensor:
        states = torch.stack([self._states[node.lineage[-1]] for node in nodes])
        return self._network.logits(states).index_fill_(1, self._vocabulary.suppressed, -math.inf)

    def _grow(self, root: Node, paths: Sequence[Tokens], prompt: bool = False) -> list[list[Node]]:
        """Each path's nodes, from `root` on. Those that are new take one pass of the decoder."""
        chains = []
        new: list[tuple[int, Node]] = []
        for path in paths:
            nodes = [root]
            for token in path:
                if token not in nodes[-1].children:
                    node = Node((*nodes[-1].lineage, len(self._states) + len(new)))
                    nodes[-1].children[token] = node
                    new.append((token, node))
                nodes.append(nodes[-1].children[token])
            chains.append(nodes)
        if new:
            sees = np.zeros((len(new), len(self._states) + len(new)), bool)
            for row, (_, node) in zip(sees, new, strict=True):
                row[list(node.lineage)] = True
            tokens, positions = torch.tensor([(t, len(node.lineage) - 1) for t, node in new]).T
            states, frame_attention, self._memory = self._network.decode(
                self._sound, self._memory, tokens, positions, torch.tensor(sees), prompt
            )
            self._states += states.unbind()
            self._frame_attention += frame_attention.unbind()
        return chains


def _child(node: Node, token: int) -> Node:
    """A loose one, if the tree has none."""
    return node.children.get(token) or Node()


def pooled_by(decodings: Sequence[Decoding], key: Callable[[Decoding], Hashable]) -> list[Decoding]:
    """Add up the probabilities of decodings with one key, under the likeliest of them."""
    pools: dict[Hashable, Decoding] = {}
    for decoding in sorted(decodings, key=lambda decoding: -decoding.log_p):
        first = pools.setdefault(name := key(decoding), decoding)
        if first is not decoding:
            pools[name] = replace(first, log_p=float(np.logaddexp(first.log_p, decoding.log_p)))
    return list(pools.values())


def _continuation_key(path: Decoding) -> Hashable:
    """Paths that differ only in case and in their kind of full stop will go on alike."""
    if path.text.endswith("\N{REPLACEMENT CHARACTER}"):  # in the middle of a Korean syllable
        return path.tokens
    return re.sub(r"[.?!]+", ".", path.text.casefold())
