"""Trains on made-up cells alone until the network can find its way in real photos, then on both."""

from __future__ import annotations

import argparse
import random
from pathlib import Path

import torch
from torch import Tensor

from .classes import BLANK, Cells, joined
from .glyphs import Stock
from .network import Network
from .photos import filled_in, newspapers
from .synthetic import made_up_cells, varied

STEPS = 14_000
STEPS_BEFORE_PHOTOS = 1000
STEPS_BETWEEN_REPORTS = 1000
MADE_UP_CELLS = 200
REAL_CELLS = 48
"""In a step. Real cells have few typefaces and hands, so they are the smaller part."""
WEIGHT_OF_A_BLANK = 0.3
LEARNING_RATE = 4e-3
WEIGHT_DECAY = 0.05


def losses(network: Network, cells: Cells) -> Tensor:
    """The cross-entropy, where any of the allowed classes is right."""
    log_odds = network(cells.patches).log_softmax(1)
    return -log_odds.masked_fill(~cells.allowed, -torch.inf).logsumexp(1)


def real_cells(data: Path, cutter: Path, network: Network) -> tuple[Cells, Cells]:
    """Those to train on, and those that are held out."""
    training: list[Cells] = []
    held_out: list[Cells] = []
    for photo in [*newspapers(data / "sudoku_dataset"), *filled_in(data / "sudoku-scanner")]:
        cells = photo.cells(cutter, network)
        if cells is None:
            print(f"left out, since its grid was not found: {photo.path}")
        else:
            (held_out if photo.is_held_out else training).append(cells)
    return joined(training), joined(held_out)


def report(step: int, loss: float, network: Network, held_out: Cells) -> None:
    parts = torch.arange(len(held_out.patches)).split(MADE_UP_CELLS)
    of_cells = torch.cat([losses(network, held_out.pick(part)) for part in parts])
    wrong = int((of_cells.neg().exp() < 0.5).sum())
    print(f"step {step}: loss {loss:.4f}; held out {wrong} of {len(of_cells)} wrong", flush=True)


def train(stock: Stock, data: Path, cutter: Path) -> Network:
    network = Network()
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=WEIGHT_DECAY, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, LEARNING_RATE, STEPS, pct_start=0.04, anneal_strategy="linear"
    )
    real = held_out = None
    total_loss = 0.0
    for step in range(1, STEPS + 1):
        batch = made_up_cells(stock, MADE_UP_CELLS)
        if real is not None:
            weights = torch.where(real.allowed[:, BLANK], WEIGHT_OF_A_BLANK, 1.0)
            batch = joined([batch, varied(real.pick(weights.multinomial(REAL_CELLS, True)))])
        loss = losses(network.train(), batch).mean()
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        total_loss += loss.item()
        with torch.no_grad():
            if step == STEPS_BEFORE_PHOTOS:
                real, held_out = real_cells(data, cutter, network.eval())
            if held_out is not None and step % STEPS_BETWEEN_REPORTS == 0:
                report(step, total_loss / STEPS_BETWEEN_REPORTS, network.eval(), held_out)
                total_loss = 0.0
    return network


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train_reader", description=__doc__)
    parser.add_argument("data", type=Path, help="a folder as in docs/methods/photo-reader.md")
    parser.add_argument("cutter", type=Path, help="the built example `cut-cells`")
    parser.add_argument("weights", type=Path, help="the file to write")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    # The order of sums, and so the result, would depend on the number of threads.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    random.seed(arguments.seed)
    torch.manual_seed(arguments.seed)
    stock = Stock.make(arguments.data)
    torch.manual_seed(arguments.seed)
    arguments.weights.write_bytes(train(stock, arguments.data, arguments.cutter).to_bytes())


if __name__ == "__main__":
    main()
