"""A fixed piece of work, whose time says how fast this browser runs Python: a search of a grid."""

SIDE = 300


def search() -> int:
    distance = {(0, 0): 0}
    queue = [(0, 0)]
    for row, col in queue:
        for other in (row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col):
            if 0 <= other[0] < SIDE and 0 <= other[1] < SIDE and other not in distance:
                distance[other] = distance[row, col] + 1
                queue.append(other)
    return sum(distance.values())


print(search())
