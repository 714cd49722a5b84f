// jdk: 17
public class TextBlocks {
    static final String QUERY = """
        SELECT name
          FROM hens
        WHERE eggs > %d
        """;

    static void show(String s) { System.out.println("[" + s.replace("\n", "|").replace("\t", "<tab>") + "]"); }

    public static void main(String[] args) {
        show(String.format(QUERY, 3));
        show("""
            no final newline""");
        show("""
              indented by two
            """);
        show("""
            one \
            line\s
            "quoted" and \""" and ""

            \ttab\101 \\n 母鸡
            """);
        show("""
            """);
        show("""
    a
  b
      """ + 1);
        System.out.println("""
            same""" == "same");
    }
}
