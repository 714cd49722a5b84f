// jdk: 8
import java.io.*;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.WritableByteChannel;

/** How tutorials of custom loaders read a class file through channels. */
public class ChannelLoader {
    static byte[] read(File f) throws IOException {
        FileInputStream in = new FileInputStream(f);
        FileChannel c = in.getChannel();
        ByteArrayOutputStream o = new ByteArrayOutputStream();
        WritableByteChannel w = Channels.newChannel(o);
        ByteBuffer b = ByteBuffer.allocate(1024);
        while (c.read(b) > 0) {
            b.flip();
            w.write(b);
            b.clear();
        }
        in.close();
        return o.toByteArray();
    }

    public static void main(String[] args) throws Exception {
        File f = File.createTempFile("demo", ".class");
        f.deleteOnExit();
        try (FileOutputStream o = new FileOutputStream(f)) {
            o.write(new byte[3000]);
        }
        System.out.println(read(f).length);
    }
}
