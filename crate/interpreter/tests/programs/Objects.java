package homework;

import java.io.*;
import java.util.*;

public class Objects {
    static final int SIDE = 1 << 2;
    static int[][] board = new int[SIDE][];
    static { System.out.println("loaded " + Later.count); }
    private int pieces = 1;

    static class Later {
        static int count = announce();
        static int announce() { System.out.print("later, "); return 5; }
    }

    class Piece {
        final int number;
        char label = 'a';
        Piece() { this(pieces++); }
        Piece(int number) { this.number = number; label += number; }
        @Override public String toString() { return label + "#" + number; }
    }

    static String kind(long value) { return "long"; }
    static String kind(double value) { return "double"; }

    static int attempt(int index) {
        try {
            if (index < 0) throw new IllegalArgumentException("negative");
            return board[index][0] / index;
        } catch (ArithmeticException | ArrayIndexOutOfBoundsException e) {
            System.out.println(e.getMessage());
        } catch (RuntimeException e) {
            System.out.println(e);
        } finally {
            System.out.print("done; ");
        }
        return -1;
    }

    void run() {
        List<Piece> all = new ArrayList<>();
        for (int i = 0; i < 3; i++) all.add(new Piece());
        all.remove(0);
        System.out.println(all + " " + all.get(1).label + pieces + (all.get(0) == null));
    }

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer words = new StringTokenizer(in.readLine());
        int k = Integer.parseInt(words.nextToken());
        for (int i = 0; i < board.length; i++) Arrays.fill(board[i] = new int[i + 1], k * i);
        System.out.println(Arrays.deepToString(board) + in.readLine() + words.countTokens());
        for (int index : new int[] {-1, 0, 2, 4}) System.out.println(attempt(index));
        new Objects().run();

        StringBuilder text = new StringBuilder();
        rows:
        for (int[] row : board)
            for (int cell : row) {
                if (cell == 2) continue rows;
                if (cell == 6) break rows;
                text.append(cell).append(',');
            }
        text.setLength(text.length() - 1);
        switch (String.join("+", text.toString().split(","))) {
            case "0+4+4+4" -> System.out.println(kind('a') + kind(1f) + (char) ('a' + k) + 1 + 2);
            default -> System.out.println("other");
        }
        System.out.printf("%-4d|%04d|%6.2f|%3s|%c|%b|%,d|%x%n", 7, -7, 2.675, "棋盘", 'q', k > 1, 1234567L, -1);
        System.out.println(Math.pow(2, 24) + " " + 1f / 3 + " " + (-7 >>> 28) + " " + (int) 1e20 + " " + Math.round(-2.5));
        BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
        out.write("flushed\n");
        out.flush();
        out.write("lost\n");
    }
}
