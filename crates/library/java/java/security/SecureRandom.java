package java.security;

import java.util.Arrays;
import java.util.Random;

/** Random numbers under their secure name. Here they are Random's, so they keep no secret. */
public class SecureRandom extends Random {
    public SecureRandom() {}

    public void setSeed(byte[] seed) { setSeed(nextLong() ^ Arrays.hashCode(seed)); }
}
