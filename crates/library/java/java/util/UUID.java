package java.util;

import java.io.Serializable;

/** An identifier of 128 bits. */
public final class UUID implements Serializable, Comparable<UUID> {
    private static final Random RANDOM = new Random();
    private final long mostSigBits, leastSigBits;

    public UUID(long most, long least) {
        mostSigBits = most;
        leastSigBits = least;
    }

    public static UUID randomUUID() {
        return new UUID(RANDOM.nextLong() & ~0xF000L | 0x4000, RANDOM.nextLong() >>> 2 | 1L << 63);
    }

    public static UUID fromString(String name) {
        String[] parts = name.split("-");
        if (parts.length != 5) throw new IllegalArgumentException("Invalid UUID string: " + name);
        long[] n = new long[5];
        for (int i = 0; i < 5; i++) n[i] = Long.parseLong(parts[i], 16);
        return new UUID(n[0] << 32 | n[1] << 16 | n[2], n[3] << 48 | n[4]);
    }

    public long getMostSignificantBits() { return mostSigBits; }
    public long getLeastSignificantBits() { return leastSigBits; }
    public int version() { return (int) (mostSigBits >> 12 & 15); }

    public int compareTo(UUID o) {
        int c = Long.compare(mostSigBits, o.mostSigBits);
        return c != 0 ? c : Long.compare(leastSigBits, o.leastSigBits);
    }

    public boolean equals(Object o) { return o instanceof UUID && compareTo((UUID) o) == 0; }
    public int hashCode() { return Long.hashCode(mostSigBits ^ leastSigBits); }
    private static String hex(long n) { return Long.toHexString(n >>> 32 | 1L << 32).substring(1); }

    public String toString() {
        StringBuilder s = new StringBuilder(hex(mostSigBits)).append(hex(mostSigBits << 32));
        s.append(hex(leastSigBits)).append(hex(leastSigBits << 32));
        for (int dash = 20; dash >= 8; dash -= 4) s.insert(dash, '-');
        return s.toString();
    }
}
