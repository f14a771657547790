package dev.petrichor.workshop.view;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.jme3.light.PointLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.renderer.Camera;
import dev.petrichor.jme.Quality;
import dev.petrichor.jme.WeatherSettings;
import dev.petrichor.jme.WeatherView;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.WeatherType;
import dev.petrichor.workshop.level.Viewpoint;
import dev.petrichor.workshop.view.camera.ViewpointFinder;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** What the lighting must show, on a floor with a roof over its middle. */
class PictureRendererTest {
    private static final int SIZE = 96;
    private static final Viewpoint SIDE = new Viewpoint("side", new Vector3f(0, 1.8f, 14), new Vector3f(0, 0, 0));
    private static final Vector3f OPEN = new Vector3f(0, 0, 9);
    private static final Vector3f UNDER_ROOF = new Vector3f(-1, 0, -1);

    private final List<String> warnings = new ArrayList<>();
    private final EngineLog log = new EngineLog(warnings::add);

    @AfterEach
    void nothingWasWarnedOf() {
        log.close();
        assertThat(warnings).isEmpty();
    }

    private static Blocks canopy() {
        return new Blocks().box(-15, -1, -15, 15, 0, 15).box(-4, 2.2f, -4, 4, 2.3f, 4);
    }

    private static PictureRenderer renderer(Blocks blocks) {
        return renderer(blocks, WeatherView.BEAUTY);
    }

    private static PictureRenderer renderer(Blocks blocks, WeatherView view) {
        WeatherSettings settings = WeatherSettings.defaults().withVoxelSize(0.5f);
        return new PictureRenderer(
                new ViewSetup(blocks.assets, blocks.level(), 0, settings, Quality.LOW), view, SIZE, SIZE);
    }

    private static BufferedImage shoot(PictureRenderer renderer, Preset preset) {
        renderer.prepare(SIDE, Spells.of(preset, 0));
        return renderer.shoot(0);
    }

    private static int colourAt(BufferedImage picture, Vector3f point) {
        Camera camera = new Camera(SIZE, SIZE);
        camera.setFrustumPerspective(ViewpointFinder.FIELD_OF_VIEW, 1, 0.1f, 100);
        camera.setLocation(SIDE.eye());
        camera.lookAt(SIDE.target(), Vector3f.UNIT_Y);
        Vector3f at = camera.getScreenCoordinates(point);
        return picture.getRGB((int) at.x, SIZE - 1 - (int) at.y);
    }

    private static int green(int rgb) {
        return rgb >> 8 & 255;
    }

    private static int blueness(int rgb) {
        return (rgb & 255) - (rgb >> 16 & 255);
    }

    /** Any one pixel may be on a cloud. */
    private static int bluestOverhead(BufferedImage picture) {
        return IntStream.range(0, SIZE)
                .map(x -> blueness(picture.getRGB(x, 0)))
                .max()
                .orElseThrow();
    }

    @Test
    void lyingSnowIsWhiteAndNotPinkUnderCloudAndInSunshine() {
        Spells.Spell snowfall = new Spells.Spell(Optional.of(Preset.SNOW), 600);
        try (PictureRenderer renderer = renderer(canopy())) {
            for (Preset now : List.of(Preset.SNOW, Preset.CLEAR)) {
                renderer.prepare(SIDE, new Spells(0, true, List.of(snowfall, new Spells.Spell(Optional.of(now), 1))));
                int snow = colourAt(renderer.shoot(0), OPEN);
                assertThat(green(snow)).isGreaterThan(195).isGreaterThanOrEqualTo(snow >> 16 & 255);
            }
        }
    }

    @Test
    void aBlizzardVeilsAFarWallInTheOpenAndNotInAHall() {
        assertThat(greenOfABlackWall(new Blocks())).isGreaterThan(60);
        Blocks hall = new Blocks().box(-9, 8, -31, 9, 9, 17).box(-9, 0, 16, 9, 8, 17);
        assertThat(greenOfABlackWall(hall.box(-9, 0, -31, -8, 8, 17).box(8, 0, -31, 9, 8, 17)))
                .isLessThan(10);
    }

    private static int greenOfABlackWall(Blocks blocks) {
        Material black = new Material(blocks.assets, "Common/MatDefs/Misc/Unshaded.j3md");
        black.setColor("Color", ColorRGBA.Black);
        blocks.box(-9, -1, -31, 9, 0, 17).box(-9, 0, -31, 9, 8, -30);
        blocks.scene.getChild(blocks.scene.getQuantity() - 1).setMaterial(black);
        try (PictureRenderer renderer = renderer(blocks)) {
            return green(colourAt(shoot(renderer, Preset.BLIZZARD), new Vector3f(0, 4, -30)));
        }
    }

    @Test
    void aMaterialThatTheWeatherLeavesAloneIsBlackInAQuantity() {
        Blocks blocks = canopy().box(-0.5f, 0, 10, 0.5f, 1, 11);
        blocks.scene.getChild(2).setMaterial(new Material(blocks.assets, "Common/MatDefs/Misc/ShowNormals.j3md"));
        try (PictureRenderer renderer = renderer(blocks, WeatherView.SHELTER)) {
            BufferedImage picture = shoot(renderer, Preset.CLEAR);
            assertThat(green(colourAt(picture, new Vector3f(0, 0.5f, 11)))).isZero();
            assertThat(green(colourAt(picture, new Vector3f(1.5f, 0, 9)))).isEqualTo(255);
        }
    }

    @Test
    void lightFollowsTheWeatherAndShadeStaysReadable() {
        try (PictureRenderer renderer = renderer(canopy())) {
            BufferedImage clear = shoot(renderer, Preset.CLEAR);
            BufferedImage overcast = shoot(renderer, Preset.of("overcast", WeatherType.CLEAR, 0, 1, 2));
            for (BufferedImage picture : List.of(clear, overcast)) {
                assertThat(green(colourAt(picture, UNDER_ROOF))).isBetween(20, green(colourAt(picture, OPEN)) - 30);
            }
            assertThat(bluestOverhead(clear)).isGreaterThan(bluestOverhead(overcast) + 15);
            assertThat(blueness(colourAt(clear, OPEN))).isLessThan(blueness(colourAt(overcast, OPEN)));
        }
    }

    @Test
    void aSunlitFloorDoesNotShadowItself() {
        try (PictureRenderer renderer = renderer(canopy())) {
            BufferedImage clear = shoot(renderer, Preset.CLEAR);
            for (int y = SIZE - 20; y < SIZE; y++) {
                for (int x = 1; x < SIZE; x++) {
                    assertThat(green(clear.getRGB(x, y))).isCloseTo(green(clear.getRGB(x - 1, y)), within(3));
                }
            }
        }
    }

    @Test
    void aRoofDoesNotDimTheLampUnderIt() {
        Blocks blocks = canopy();
        blocks.scene.addLight(new PointLight(UNDER_ROOF.add(0, 1, 0), new ColorRGBA(5, 0, 0, 1), 6));
        try (PictureRenderer renderer = renderer(blocks)) {
            BufferedImage picture = shoot(renderer, Preset.of("overcast", WeatherType.CLEAR, 0, 1, 2));
            assertThat(colourAt(picture, UNDER_ROOF) >> 16 & 255).isGreaterThan(190);
        }
    }
}
