import java.util.InputMismatchException;
import java.util.Scanner;

public class Reads {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println(in.nextInt() + in.next() + in.hasNextInt() + "[" + in.nextLine() + "]");
        try {
            in.nextInt();
        } catch (InputMismatchException e) {
            System.out.println("no number");
        }
    }
}
