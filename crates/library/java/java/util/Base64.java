package java.util;

/** Writes bytes as text, six bits to a character. */
public class Base64 {
    private static final String COMMON =
            "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
    private Base64() {}
    public static Encoder getEncoder() { return new Encoder(COMMON + "+/", true); }
    public static Encoder getUrlEncoder() { return new Encoder(COMMON + "-_", true); }
    public static Decoder getDecoder() { return new Decoder(COMMON + "+/"); }
    public static Decoder getUrlDecoder() { return new Decoder(COMMON + "-_"); }

    public static class Encoder {
        private final String alphabet;
        private final boolean padded;
        Encoder(String alphabet, boolean padded) {
            this.alphabet = alphabet;
            this.padded = padded;
        }
        public Encoder withoutPadding() { return new Encoder(alphabet, false); }
        public byte[] encode(byte[] source) { return encodeToString(source).getBytes(); }
        public String encodeToString(byte[] source) {
            StringBuilder text = new StringBuilder();
            int bits = 0, count = 0;
            for (byte b : source) {
                bits = bits << 8 | b & 255;
                for (count += 8; count >= 6;)
                    text.append(alphabet.charAt(bits >> (count -= 6) & 63));
            }
            if (count > 0) text.append(alphabet.charAt(bits << (6 - count) & 63));
            while (padded && text.length() % 4 != 0) text.append('=');
            return text.toString();
        }
    }

    public static class Decoder {
        private final String alphabet;
        Decoder(String alphabet) { this.alphabet = alphabet; }
        public byte[] decode(byte[] source) { return decode(new String(source)); }
        public byte[] decode(String text) {
            int length = text.length();
            while (length > 0 && text.charAt(length - 1) == '=') length--;
            if (length % 4 == 1)
                throw new IllegalArgumentException("Last unit does not have enough valid bits");
            byte[] bytes = new byte[length * 3 / 4];
            for (int i = 0, n = 0, bits = 0, count = 0; i < length; i++) {
                int digit = alphabet.indexOf(text.charAt(i));
                if (digit < 0) {
                    throw new IllegalArgumentException(
                            "Illegal base64 character " + Integer.toHexString(text.charAt(i)));
                }
                bits = bits << 6 | digit;
                if ((count += 6) >= 8) bytes[n++] = (byte) (bits >> (count -= 8));
            }
            return bytes;
        }
    }
}
