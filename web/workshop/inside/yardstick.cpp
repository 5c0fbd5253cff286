// A fixed piece of work, whose time says how fast this browser runs C++: searches through a maze.
// It includes nothing, so that it compiles at once.

constexpr int SIDE = 512;
constexpr int CELLS = SIDE * SIDE;
constexpr int ROUNDS = 24;

int distance[CELLS];
int queue[CELLS];
unsigned state = 1;

[[gnu::noinline]] int search() {
    for (int& cell : distance) {
        state = state * 1664525 + 1013904223;
        bool isWall = state >> 30 == 0;
        cell = isWall ? -1 : 0;
    }
    int length = 0;
    for (int cell = 0; cell < SIDE; cell++) {
        distance[cell] = 1;
        queue[length++] = cell;
    }
    for (int next = 0; next < length; next++) {
        int cell = queue[next];
        int neighbours[] = {cell - SIDE, cell - 1, cell + 1, cell + SIDE};
        for (int other : neighbours) {
            if (other < 0 || other >= CELLS || distance[other] != 0) continue;
            distance[other] = distance[cell] + 1;
            queue[length++] = other;
        }
    }
    return length;
}

int main() {
    int reached = 0;
    for (int round = 0; round < ROUNDS; round++) reached += search();
    return reached == 0;
}
