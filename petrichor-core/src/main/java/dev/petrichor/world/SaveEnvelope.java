package dev.petrichor.world;

import dev.petrichor.internal.Backports;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UTFDataFormatException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;

/** The tag, version, length and checksum around a save or a sync message. The layout is in docs/formats.md. */
enum SaveEnvelope {
    SAVE("PTRW", "weather save"),
    SYNC("PTRS", "weather sync message");

    private static final int VERSION = 5;
    private static final int HEADER = 12;
    private static final int CHECKSUM = 4;

    private final String tag;
    private final String noun;

    SaveEnvelope(String tag, String noun) {
        this.tag = tag;
        this.noun = noun;
    }

    @FunctionalInterface
    interface Writing {
        void writeTo(DataOutput out) throws IOException;
    }

    @FunctionalInterface
    interface Reading {
        void readFrom(int version, DataInputStream in) throws IOException;
    }

    byte[] seal(Writing content) {
        ByteArrayOutputStream body = new ByteArrayOutputStream();
        try {
            content.writeTo(new DataOutputStream(body));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        ByteBuffer whole = ByteBuffer.allocate(HEADER + body.size() + CHECKSUM);
        whole.put(tagBytes()).putInt(VERSION).putInt(body.size()).put(body.toByteArray());
        return whole.putInt(checksum(whole.array())).array();
    }

    void open(byte[] bytes, Reading content) throws IOException {
        int compared = Math.min(bytes.length, tag.length());
        if (!Backports.same(bytes, 0, tagBytes(), 0, compared)) {
            throw new IOException("this is not a " + noun + ", which begins with " + tag);
        }
        if (bytes.length < HEADER + CHECKSUM) {
            throw damaged("it is cut short at " + bytes.length + " bytes");
        }
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        int version = buffer.getInt(4);
        if (version < 1 || version > VERSION) {
            throw new IOException(
                    "the " + noun + " has version " + version + ", and this Petrichor reads versions 1 to " + VERSION
                            + "; use the release that wrote it, or a newer one");
        }
        long length = HEADER + Integer.toUnsignedLong(buffer.getInt(8)) + CHECKSUM;
        if (bytes.length != length) {
            throw damaged((bytes.length < length ? "it is cut short at " : "it has ") + bytes.length
                    + " bytes, where its header says " + length);
        }
        if (buffer.getInt(bytes.length - CHECKSUM) != checksum(bytes)) {
            throw damaged("its checksum is wrong");
        }
        try {
            content.readFrom(
                    version,
                    new DataInputStream(new ByteArrayInputStream(bytes, HEADER, bytes.length - HEADER - CHECKSUM)));
        } catch (IOException | IllegalArgumentException e) {
            String cause = e instanceof UTFDataFormatException ? "a preset's name is not text" : e.getMessage();
            IOException failure = damaged(cause == null ? "its contents end early" : cause);
            failure.initCause(e);
            throw failure;
        }
    }

    private IOException damaged(String cause) {
        return new IOException("the " + noun + " is damaged: " + cause + "; use another copy");
    }

    private byte[] tagBytes() {
        return tag.getBytes(StandardCharsets.US_ASCII);
    }

    private static int checksum(byte[] whole) {
        CRC32 crc = new CRC32();
        crc.update(whole, 0, whole.length - CHECKSUM);
        return (int) crc.getValue();
    }
}
