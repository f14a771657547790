package dev.petrichor.surface;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.petrichor.surface.internal.SurfaceFile;
import dev.petrichor.surface.internal.SurfaceSheet;
import dev.petrichor.surface.internal.SurfaceSheet.Scope;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SurfaceFileTest {
    private static final SurfaceSheet SHEET = SurfaceSheet.EMPTY
            .with(Scope.MATERIAL, "Brick.001", SurfaceSetting.POROSITY, 0.8f)
            .with(Scope.MATERIAL, "Brick.001", SurfaceSetting.SNOW_RESPONSE, 0.25f)
            .with(Scope.SPATIAL, "caf\u00e9 awning", SurfaceSetting.WET_RESPONSE, 0)
            .with(Scope.SPATIAL, "hedge", SurfaceSetting.FOLIAGE, 1);

    private static SurfaceSheet read(byte[] bytes) throws IOException {
        return SurfaceFile.read(new ByteArrayInputStream(bytes), "s.properties");
    }

    @Test
    void theFrozenFileOfVersion1ReadsAsItDid() throws IOException {
        try (InputStream in = Objects.requireNonNull(getClass().getResourceAsStream("surfaces-v1.properties"))) {
            assertThat(SurfaceFile.read(in, "fixture")).isEqualTo(SHEET);
        }
    }

    @Test
    void anyNameAndValueReadBack() throws IOException {
        Random random = new Random(1);
        String letters = "aA. =:#!\\\t\n\"\u00a0\u00e9\u6728";
        SurfaceSheet sheet = SHEET;
        for (int i = 0; i < 300; i++) {
            String name = random.ints(1 + random.nextInt(5), 0, letters.length())
                    .mapToObj(at -> letters.substring(at, at + 1))
                    .collect(Collectors.joining());
            sheet = sheet.with(
                    Scope.values()[i % 2],
                    name,
                    SurfaceSetting.values()[random.nextInt(4)],
                    random.nextFloat() / (1 + i));
        }
        assertThat(read(SurfaceFile.format(sheet).getBytes(StandardCharsets.US_ASCII)))
                .isEqualTo(sheet);
    }

    @Test
    void aFileAsPeopleTypeItReadsLikeACleanOne() throws IOException {
        String typed = "Material.Brick.001.Porosity: 0,8\r\n\r\nmaterial.Brick.001.snowResponse = \"0.25\"  # eaves\r\n"
                + "spatial.caf\u00e9 awning.wet-response=0\r\n  spatial.hedge.foliage = 1";
        assertThat(read(typed.getBytes(StandardCharsets.UTF_16))).isEqualTo(SHEET);
        assertThat(read(typed.getBytes(StandardCharsets.ISO_8859_1))).isEqualTo(SHEET);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "material.a.porosity = 2|must be from 0 to 1",
                "material.a.porosity = 50%|plain number",
                "material.a.gloss = 1|unknown key",
                "mesh.a.porosity = 1|unknown key",
                "material.porosity = 1|unknown key",
                "spatial.b.foliage = 0|another value",
                "surfaces_version = 2|reads version 1"
            })
    void aWrongLineIsRefusedByItsNumber(String line, String cause) {
        assertThatThrownBy(() -> read(("spatial.b.foliage = 1\n" + line).getBytes(StandardCharsets.UTF_8)))
                .isInstanceOf(IOException.class)
                .hasMessageStartingWith("s.properties, line 2: ")
                .hasMessageContaining(cause);
    }

    @Test
    void takingASettingAwayLeavesNoTrace() {
        assertThat(SHEET.with(Scope.MATERIAL, "x", SurfaceSetting.FOLIAGE, 1)
                        .without(Scope.MATERIAL, "x", SurfaceSetting.FOLIAGE))
                .isEqualTo(SHEET);
        assertThat(SHEET.get(Scope.MATERIAL, "hedge", SurfaceSetting.FOLIAGE)).isNaN();
    }
}
