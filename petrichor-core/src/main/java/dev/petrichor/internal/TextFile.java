package dev.petrichor.internal;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The one place where a user's bytes become text: UTF-8 or UTF-16, with or without a byte-order mark, or Windows-1252.
 * The detectors of juniversalchardet and ICU choose among all encodings, and misread short files in these.
 */
public final class TextFile {
    private interface Bytes {
        InputStream open() throws IOException;
    }

    private TextFile() {}

    public static BufferedReader open(Path file) throws IOException {
        // A pipe cannot be read twice.
        return Files.isRegularFile(file)
                ? decode(() -> new FileInputStream(file.toFile()))
                : open(Files.readAllBytes(file));
    }

    public static BufferedReader open(byte[] bytes) throws IOException {
        return decode(() -> new ByteArrayInputStream(bytes));
    }

    /** Returns the encoding in which {@link #open} reads some bytes. */
    public static Charset charsetOf(byte[] bytes) throws IOException {
        return charsetOf(() -> new ByteArrayInputStream(bytes));
    }

    private static BufferedReader decode(Bytes bytes) throws IOException {
        Charset charset = charsetOf(bytes);
        BufferedReader text = new BufferedReader(new InputStreamReader(bytes.open(), charset));
        text.mark(1);
        if (text.read() != '\uFEFF') {
            text.reset();
        }
        return text;
    }

    private static Charset charsetOf(Bytes bytes) throws IOException {
        try (InputStream in = bytes.open()) {
            int first = in.read();
            int second = in.read();
            // With no mark, UTF-16 shows by the zero half of its first letter.
            if ((first == 0xFF && second == 0xFE) || (first > 0 && second == 0)) {
                return StandardCharsets.UTF_16LE;
            } else if ((first == 0xFE && second == 0xFF) || (first == 0 && second > 0)) {
                return StandardCharsets.UTF_16BE;
            } else if (first == 0xEF && second == 0xBB) {
                return StandardCharsets.UTF_8;
            }
        }
        try (Reader strict = new InputStreamReader(bytes.open(), StandardCharsets.UTF_8.newDecoder())) {
            char[] block = new char[8192];
            while (strict.read(block) >= 0) {
                // Reading is the test.
            }
            return StandardCharsets.UTF_8;
        } catch (CharacterCodingException notUtf8) {
            return Charset.forName("windows-1252");
        }
    }
}
