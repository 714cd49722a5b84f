package java.io;

import heaplab.Since;
import java.nio.charset.Charset;

/** Reads a file as text. */
public class FileReader extends InputStreamReader {
    public FileReader(String path) throws FileNotFoundException {
        super(new FileInputStream(path));
    }
    public FileReader(File file) throws FileNotFoundException { super(new FileInputStream(file)); }
    public FileReader(FileDescriptor fd) { super(new FileInputStream(fd)); }
    @Since(11) public FileReader(String path, Charset charset) throws IOException {
        this(new File(path), charset);
    }
    @Since(11) public FileReader(File file, Charset charset) throws IOException {
        super(new FileInputStream(file), charset);
    }
}
