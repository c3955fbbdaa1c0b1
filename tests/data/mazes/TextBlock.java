public class TextBlock {
    static final String MAZE = """
        ######
        #S.#.#
        ##...#
        #..#G#
        ######
        """;
    public static void main(String[] args) { System.out.println(MAZE); }
}
