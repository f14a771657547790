package dev.petrichor.shelter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.petrichor.shelter.internal.ShelterAtlas;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShelterAtlasTest {
    private static final String SKYLINE = "512,1024";

    private final ShelterAtlas atlas = ShelterAtlas.of(150);

    @Test
    void aTurnOfTheWindRedrawsAllButTheSkylineAndANewMapAll() {
        ShelterMap map = Shapes.bake(0.25f, Shapes.box(0, 0, 0, 3, 3, 3));
        RainShadow straight = map.shadow(RainDirection.DOWN);
        assertThat(partsSentFor(straight)).hasSize(4).contains(SKYLINE);
        assertThat(partsSentFor(straight)).isEmpty();
        assertThat(partsSentFor(map.shadow(RainDirection.of(1, -1, 0))))
                .hasSize(3)
                .doesNotContain(SKYLINE);
        assertThat(partsSentFor(Shapes.bake(0.25f).shadow(RainDirection.DOWN))).hasSize(4);
    }

    private List<String> partsSentFor(RainShadow shadow) {
        List<String> corners = new ArrayList<>();
        ShelterAtlas.Textures textures = new ShelterAtlas.Textures() {
            @Override
            public void replacePart(int left, int bottom, int width, int height, ByteBuffer rgba) {
                corners.add(left + "," + bottom);
            }

            @Override
            public void replaceLandings(int left, int bottom, int width, int height, ByteBuffer floats) {}
        };
        atlas.refresh(shadow, 5, 1, 5);
        atlas.send(textures, false);
        return corners;
    }
}
