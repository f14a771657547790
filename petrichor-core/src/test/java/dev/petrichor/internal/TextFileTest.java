package dev.petrichor.internal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFileTest {
    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16BE", "UTF-16LE", "x-UTF-16LE-BOM", "windows-1252"})
    void oneWordOutsideAsciiReadsAsWritten(String encoding) throws IOException {
        for (String word : List.of("aço", "Größe", "désert", "montaña")) {
            String line = "newmtl " + word;
            assertThat(TextFile.open(line.getBytes(encoding)).readLine()).isEqualTo(line);
        }
    }

    @Test
    void aLetterLateInALongFileDecidesTheEncoding(@TempDir Path folder) throws IOException {
        String text = "v 0 0 0\n".repeat(20_000) + "usemtl Façade\n";
        Path file = Files.writeString(folder.resolve("level.obj"), text, Charset.forName("windows-1252"));
        try (BufferedReader in = TextFile.open(file)) {
            assertThat(in.lines()).last().isEqualTo("usemtl Façade");
        }
    }
}
