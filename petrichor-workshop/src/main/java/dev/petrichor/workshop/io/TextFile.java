package dev.petrichor.workshop.io;

import java.io.BufferedInputStream;
import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Opens text in the encodings that people save: UTF-8, UTF-16 and Windows-1252, with or without a byte-order mark. */
public final class TextFile {
    private static final int SAMPLE_BYTES = 1 << 16;

    private TextFile() {}

    public static BufferedReader open(Path file) throws IOException {
        // Not Files.newInputStream, whose stream cannot be buffered when the file is a pipe.
        return open(new FileInputStream(file.toFile()));
    }

    public static BufferedReader open(InputStream bytes) throws IOException {
        InputStream in = new BufferedInputStream(bytes, SAMPLE_BYTES);
        try {
            in.mark(SAMPLE_BYTES);
            Charset charset = charsetOf(in.readNBytes(SAMPLE_BYTES));
            in.reset();
            BufferedReader text = new BufferedReader(new InputStreamReader(in, charset));
            text.mark(1);
            if (text.read() != '\uFEFF') {
                text.reset();
            }
            return text;
        } catch (IOException e) {
            in.close();
            throw e;
        }
    }

    private static Charset charsetOf(byte[] start) {
        if (start.length >= 2) {
            // With no mark, UTF-16 shows by the zero half of its first letter.
            if ((start[0] == (byte) 0xFF && start[1] == (byte) 0xFE) || (start[0] != 0 && start[1] == 0)) {
                return StandardCharsets.UTF_16LE;
            }
            if ((start[0] == (byte) 0xFE && start[1] == (byte) 0xFF) || (start[0] == 0 && start[1] != 0)) {
                return StandardCharsets.UTF_16BE;
            }
        }
        boolean malformed = StandardCharsets.UTF_8
                .newDecoder()
                .decode(ByteBuffer.wrap(start), CharBuffer.allocate(start.length), false)
                .isError();
        return malformed ? Charset.forName("windows-1252") : StandardCharsets.UTF_8;
    }
}
