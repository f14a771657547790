package dev.petrichor.workshop.io;

import dev.petrichor.internal.PropertyEdit;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One kind of settings file, as the workshop opens and saves it.
 *
 * @param writer gives the whole text of a value, for a file at a path
 * @param names gives what a name within a key counts as
 */
public record SettingsFormat<T>(
        Reader<T> reader, BiFunction<T, Path, String> writer, UnaryOperator<String> names, Editor<T> editor) {
    /** Changes the values in a file's bytes. */
    public interface Update {
        byte[] of(byte[] file) throws IOException;
    }

    /** Makes the bytes of the file at a path hold a value, with whatever the format needs before and after the update. */
    public interface Editor<T> {
        byte[] edit(byte[] file, Path from, T value, Update update) throws IOException;
    }

    /** Reads the content of the file at a path. A message names the file, the line and the cause. */
    public interface Reader<T> {
        T read(InputStream in, Path file) throws IOException;
    }

    public SettingsFormat(Reader<T> reader, BiFunction<T, Path, String> writer, UnaryOperator<String> names) {
        this(reader, writer, names, (file, from, value, update) -> update.of(file));
    }

    public T read(Path file) {
        InputFile.checkReadable(file);
        try (InputStream in = Files.newInputStream(file)) {
            return reader.read(in, file);
        } catch (IOException e) {
            throw new Failure(String.valueOf(e.getMessage()), e);
        }
    }

    /** Writes a value, with the comments and the order of the file that it came from, as that is now. */
    public void write(T value, Path file, @Nullable Path from) {
        String text = writer.apply(value, file);
        byte[] bytes = from != null && Files.isRegularFile(from)
                ? edited(from, value, text, file)
                : text.getBytes(StandardCharsets.UTF_8);
        OutputFile.write(file, out -> out.write(bytes));
    }

    private byte[] edited(Path from, T value, String text, Path file) {
        try {
            PropertyEdit.Syntax syntax = new PropertyEdit.Syntax() {
                @Override
                public String rewritten(byte[] bytes) throws IOException {
                    return writer.apply(reader.read(new ByteArrayInputStream(bytes), file), file);
                }

                @Override
                public String name(String spelled) {
                    return names.apply(spelled);
                }
            };
            return editor.edit(
                    Files.readAllBytes(from),
                    from,
                    value,
                    bytes -> PropertyEdit.update(bytes, from.toString(), text, syntax));
        } catch (IOException e) {
            if (file.toAbsolutePath().normalize().equals(from.toAbsolutePath().normalize())) {
                throw new Failure("not saved, because the file has changed: " + e.getMessage(), e);
            }
            return text.getBytes(StandardCharsets.UTF_8);
        }
    }
}
