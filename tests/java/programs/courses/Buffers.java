// jdk: 8
import java.nio.*;
import java.nio.charset.*;

/** Buffers of ints, bytes and chars. */
public class Buffers {
    public static void main(String[] args) throws Exception {
        IntBuffer i = IntBuffer.allocate(4);
        i.put(1).put(2);
        i.flip();
        while (i.hasRemaining()) System.out.println(i.get());
        ByteBuffer b = StandardCharsets.UTF_8.encode("héllo");
        System.out.println(b.remaining());
        CharBuffer c = Charset.forName("UTF-8").decode(b);
        System.out.println(c.length());
        System.out.println(ByteBuffer.allocate(4).order(ByteOrder.LITTLE_ENDIAN).putInt(1).get(0));
    }
}
