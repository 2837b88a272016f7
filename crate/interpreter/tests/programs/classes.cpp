#include <algorithm>
#include <array>
#include <iomanip>
#include <iostream>
#include <string>
#include <vector>
using namespace std;
using Grid = vector<vector<int>>;

struct Point { int row = -1, col; };
enum class Side { Left, Right };

class Board {
public:
    static int made;
    explicit Board(int k, int mark = 7) : side(1 << k), cells(side, vector<int>(side)) { at(0, 1) = mark; made++; }
    ~Board() { cells.clear(); }
    int &at(int row, int col) { return cells[row][col]; }
    void print(ostream &out) const;
private:
    const int side;
    Grid cells;
};
int Board::made = 0;

void Board::print(ostream &out) const {
    for (const auto &row : this->cells) {
        for (int cell : row) out << setw(3) << cell;
        out << endl;
    }
}

void fill(double size, int a, int b, int c) { cout << size + a + b + c << '\n'; }
void change(Grid copy, Grid &same) { copy[0][0] = same[0][1] = 5; }
const char *kind(int) { return "int"; }
const char *kind(double) { return "double"; }
const char *kind(const string &) { return "string"; }
template <class T> T unused(T value) { return value; }

int main() {
    int k, row, col, more = 9;
    cin >> k >> row >> col;
    if (!(cin >> more)) cout << "no more " << more << '\n';
    Board board(k), *other = new Board(1, 2);
    board.at(row, col) += Board::made;
    board.print(cout);
    other->print(std::cout);
    delete other;

    Grid a(2, vector<int>(2, 1)), b = a;
    change(a, b);
    cout << a[0][0] << b[0][1] << (a < b) << boolalpha << (a == b) << ' ' << a.size() - 3 << '\n';
    cout << kind('a') << kind(1.f) << kind("text") << static_cast<int>(Side::Right) << '\n';
    fill(2, 1, 1, 1);

    vector<pair<int, string>> named{{2, "b"}, {1, "z"}};
    named.push_back(make_pair(1, "c"));
    named.emplace_back(0, string(3, '-'));
    sort(named.begin(), named.end());
    for (auto &entry : named) entry.second += to_string(entry.first) + '!';
    for (vector<pair<int, string>>::iterator it = named.begin(); it != named.end(); ++it) cout << it->second;
    swap(named[0], named.back());
    cout << left << setfill('.') << setw(9) << named.front().second.substr(1) << right << setw(4) << 1.5 << '\n';

    array<array<char, 2>, 2> letters{};
    letters[1].fill('k');
    string word(letters[1].begin(), letters[1].end());
    vector<Point> points(2);
    points.push_back({3, 4});
    Point corners[2] = {{1, 2}};
    cout << word << int(letters[0][0]) << points[0].row << points[2].col << corners[1].row << corners[1].col << '\n';

    int **rows = new int *[2], (*fixed_rows)[3] = new int[2][3]();
    for (int i = 0; i < 2; i++) rows[i] = new int[2]{i};
    std::fill(fixed_rows[1], fixed_rows[1] + 2, 8);
    (k > 1 ? rows[0][1] : rows[1][1]) = 6;
    cout << rows[0][1] << rows[1][0] << fixed_rows[1][1] << fixed_rows[1][2] << max(2.5, 1.0) << abs(-k) << '\n';
    delete[] rows;
    cout << 1e6 << ' ' << 1.0 / 3 << ' ' << fixed << setprecision(2) << 2.675 << '\n';
}
