package java.io;

import heaplab.Charsets;

/** Writes primitive values to a stream, high byte first. */
public class DataOutputStream extends FilterOutputStream implements DataOutput {
    protected int written;

    public DataOutputStream(OutputStream out) { super(out); }

    public void write(int value) throws IOException {
        out.write(value);
        written++;
    }

    private void writeBits(int size, long bits) throws IOException {
        while (size-- > 0) write((int) (bits >> 8 * size));
    }

    public final int size() { return written; }
    public final void writeBoolean(boolean value) throws IOException {
        writeBits(1, value ? 1 : 0);
    }
    public final void writeByte(int value) throws IOException { writeBits(1, value); }
    public final void writeChar(int value) throws IOException { writeBits(2, value); }
    public final void writeShort(int value) throws IOException { writeBits(2, value); }
    public final void writeInt(int value) throws IOException { writeBits(4, value); }
    public final void writeLong(long value) throws IOException { writeBits(8, value); }
    public final void writeFloat(float value) throws IOException {
        writeBits(4, Float.floatToRawIntBits(value));
    }
    public final void writeDouble(double value) throws IOException {
        writeBits(8, Double.doubleToRawLongBits(value));
    }
    public final void writeBytes(String text) throws IOException {
        for (char c : text.toCharArray()) write(c);
    }
    public final void writeChars(String text) throws IOException {
        for (char c : text.toCharArray()) writeChar(c);
    }

    public final void writeUTF(String text) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        for (char c : text.toCharArray()) {
            if (c == 0) bytes.write(new byte[] {(byte) 0xc0, (byte) 0x80});
            else Charsets.writeUtf8(c, bytes);
        }
        if (bytes.size() > 0xffff) {
            throw new UTFDataFormatException("encoded string too long: " + bytes.size() + " bytes");
        }
        writeShort(bytes.size());
        bytes.writeTo(this);
    }
}
