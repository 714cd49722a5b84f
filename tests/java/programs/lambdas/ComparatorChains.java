// jdk: 8
import java.util.*;

public class ComparatorChains {
    static class Peak implements Comparable<Peak> {
        final String name, range;
        final double height;
        Peak(String name, String range, double height) { this.name = name; this.range = range; this.height = height; }
        String name() { return name; }
        String range() { return range; }
        double height() { return height; }
        public int compareTo(Peak o) { return name.compareTo(o.name); }
        public String toString() { return name; }
    }

    static void show(List<Peak> peaks, Comparator<? super Peak> order) {
        List<Peak> copy = new ArrayList<>(peaks);
        copy.sort(order);
        System.out.println(copy);
    }

    public static void main(String[] args) {
        List<Peak> peaks = Arrays.asList(new Peak("Tor", "west", 3.1), new Peak("alp", "east", 4.4),
            new Peak("Fell", null, 0.9), new Peak("Crag", "west", 4.4));
        show(peaks, Comparator.naturalOrder());
        show(peaks, Comparator.comparing(Peak::height).reversed().thenComparing(Peak::name));
        show(peaks, Comparator.comparing(p -> p.name.length()));
        show(peaks, Comparator.comparing((Peak p) -> p.name.length()).thenComparingDouble(p -> -p.height));
        show(peaks, Comparator.<Peak>comparingInt(p -> p.name.charAt(1)).reversed());
        show(peaks, Comparator.comparing(Peak::range, Comparator.nullsFirst(Comparator.reverseOrder())).thenComparing(p -> p.name));
        show(peaks, Comparator.comparing(Peak::name, String.CASE_INSENSITIVE_ORDER).thenComparing((a, b) -> 0));
        show(peaks, Collections.reverseOrder(Comparator.comparing(Object::toString, String::compareToIgnoreCase)));
        System.out.println(Collections.min(peaks, Comparator.comparingDouble(Peak::height)).name.toUpperCase());
    }
}
