import java.awt.Point;
import java.util.*;

/**
 * Übungsblatt 7, Aufgabe 2. Wände sind 1.
 */
public class Labyrinth {
    static final int[][] RICHTUNGEN = { {0, 1}, {1, 0}, {0, -1}, {-1, 0} };
    private static int[][] feld = new int[][] {
        { 0, 0, 1, 0 },
        { 1, 0, 0, 0 },
        { 0, 0, 1, 0 },
    };
    static boolean[][] besucht = new boolean[3][4];

    public static void main(String[] args) {
        Point start = new Point(0, 3);
        Point ziel = new Point(2, 0);
        System.out.println(suche(start, ziel) ? "Lösung gefunden" : "Keine Lösung");
    }
}
