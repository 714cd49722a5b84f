// jdk: 8
import java.io.*;

/** Records at fixed places in a file. */
public class RandomFile {
    public static void main(String[] args) throws Exception {
        File f = File.createTempFile("records", ".bin");
        try (RandomAccessFile r = new RandomAccessFile(f, "rw")) {
            for (int i = 0; i < 5; i++) r.writeInt(i * i);
            r.writeUTF("end");
            r.seek(12);
            System.out.println(r.readInt() + " at " + r.getFilePointer() + " of " + r.length());
            r.skipBytes(4);
            System.out.println(r.readUTF());
        }
        System.out.println(f.delete());
    }
}
