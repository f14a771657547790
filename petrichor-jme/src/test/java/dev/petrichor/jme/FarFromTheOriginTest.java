package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.light.PointLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Strike;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A game that plays 100 km out sees what one sees that has shifted its origin to the same place in the world. */
class FarFromTheOriginTest extends EngineTestBase {
    private static final Vector3f FAR = new Vector3f(80_000, 0, -60_000);

    private final Node level = new Node("level");

    private void look(float x, float y, float z, float atX, float atY, float atZ) {
        game.look(x, y, z, atX, atY, atZ);
        game.getCamera().setLocation(FAR.add(x, y, z));
    }

    private Geometry place(Geometry geometry) {
        add(level).setLocalTranslation(FAR);
        level.attachChild(geometry);
        return geometry;
    }

    private void shiftTheOrigin(Vector3f by) {
        weather.shiftOrigin(by.x, by.z);
        level.move(by.negate());
        game.getCamera().setLocation(game.getCamera().getLocation().subtract(by));
        for (var light : game.getRootNode().getLocalLightList()) {
            if (light instanceof PointLight lamp) {
                lamp.setPosition(lamp.getPosition().subtract(by));
            }
        }
    }

    /** Returns the share of the pixels that are lit in either picture, which agree within 2 of 255. */
    private double shareThatMatchesAtTheOrigin(Supplier<Picture> draw) {
        Picture far = draw.get();
        shiftTheOrigin(FAR);
        Picture near = draw.get();
        int[] lit = IntStream.range(0, PIXELS)
                .filter(i -> at(far, i) > 0 || at(near, i) > 0)
                .toArray();
        assertThat(lit).hasSizeGreaterThan(20);
        return IntStream.of(lit)
                        .filter(i -> Math.abs(at(far, i) - at(near, i)) < 2.5f / 255)
                        .count()
                / (double) lit.length;
    }

    private void showOnly(String name) {
        game.getRenderManager()
                .setRenderFilter(geometry ->
                        geometry.hasAncestor(level) || geometry.getName().equals(name));
    }

    @ParameterizedTest
    @CsvSource({
        "Petrichor drops, false, 0.95",
        "Petrichor splashes, false, 0.95",
        "Petrichor drips, false, 0.9",
        "Petrichor flakes, true, 0.95"
    })
    void whatFallsIsTheSame(String name, boolean frozen, double least) {
        place(painted(ground(), 0));
        place(painted(roof(0, 0), 0));
        game.getCamera().setFrustumPerspective(60, 1.5f, 0.3f, 500);
        look(0.5f, 1.5f, 4, 0, 1, 0);
        freeze((frozen ? Preset.BLIZZARD : Preset.DOWNPOUR).withWind(2, 1), WeatherView.PRECIPITATION);
        showOnly(name);

        assertThat(shareThatMatchesAtTheOrigin(this::steadyFrame)).isGreaterThan(least);
    }

    /** The nearer the camera's plane, the coarser the engine's own depth is out there, by another amount at each place. */
    @ParameterizedTest
    @ValueSource(floats = {0.05f, 1})
    void theRainAndItsSplashesAreTheSameFromAnyPlace(float near) {
        place(painted(ground(), 0));
        place(painted(roof(0, 0), 0));
        game.getCamera().setFrustumPerspective(60, 1.5f, near, 500);
        look(0, 1.5f, 4, 0, 1, 0);
        freeze(STILL_DOWNPOUR, WeatherView.PRECIPITATION);
        for (int step = 0; step < 6; step++) {
            look(1.25f * step - 4, 1.5f, 4 + 0.5f * step, 0, 1, 0);
            after(0);

            assertThat(shareThatMatchesAtTheOrigin(this::steadyFrame)).isGreaterThan(0.9);
            shiftTheOrigin(FAR.negate());
        }
    }

    @ParameterizedTest
    @ValueSource(floats = {0.1f, 1})
    void nothingShowsThroughThinWalls(float near) {
        place(ground());
        level.attachChild(room(3));
        game.getCamera().setFrustumPerspective(60, 1.5f, near, 500);
        look(0, 1.5f, 9, 0, 1, 0);
        freeze(STILL_DOWNPOUR, WeatherView.PRECIPITATION);
        assertThat(steadyFrame().brightest()).as("from outside").isGreaterThan(0.1f);
        for (int step = 0; step < 5; step++) {
            look(0.75f * step - 2, 1.5f, 2, 0, 1, 0);

            assertThat(after(0).brightest()).isZero();
        }
    }

    @Test
    void aLampLightsTheSameDrops() {
        game.switchLightsOff();
        game.getRootNode().addLight(new PointLight(FAR.add(0, 2, 0), ColorRGBA.White.mult(9), 9));
        look(0, 1.5f, 3, 0, 1.5f, 0);
        freeze(STILL_DOWNPOUR, WeatherView.BEAUTY);
        weather.setSkyColors(ColorRGBA.Black, ColorRGBA.Black);
        showOnly("Petrichor drops");

        assertThat(shareThatMatchesAtTheOrigin(this::steadyFrame)).isGreaterThan(0.95);
    }

    @ParameterizedTest
    @ValueSource(strings = {PBR, "Common/MatDefs/Light/Lighting.j3md", "Custom/Grey.j3md"})
    void wetSurfacesAreTheSameFromClose(String definition) {
        Material material = definition.equals(PBR) ? stone() : new Material(game.getAssetManager(), definition);
        place(box(-4, -1, -4, 4, 0, 4)).setMaterial(material);
        place(box(-4, 0, -1, 4, 2, -0.5f)).setMaterial(material);
        // Along an axis, where the engine's own matrices round nothing.
        look(0, 0.25f, 0.5f, 0, 0.25f, 0);
        freeze(STILL_DOWNPOUR, WeatherView.BEAUTY);
        showOnly("none");

        assertThat(shareThatMatchesAtTheOrigin(() -> after(0))).isGreaterThan(0.95);
    }

    @Test
    void theSkyAndItsFogAreTheSame() {
        place(painted(box(-300, -1, -300, 300, 0, 300), 0));
        look(0, 20, 0, 3, 20, -5);
        freeze(STILL_CLEAR, WeatherView.BEAUTY);
        weather.sky().show(SkyStyle.SMOOTH);

        assertThat(shareThatMatchesAtTheOrigin(this::steadyFrame)).isGreaterThan(0.99);
    }

    @Test
    void aBoltIsTheSame() {
        start(Preset.STORM.withWind(0, 0), WeatherView.BEAUTY);
        Strike strike = weather.world()
                .field()
                .strikesBetween(FAR.x, FAR.z, 4000, 10, 100)
                .get(0);
        game.look(0, 0, 0, 1, 0.1f, -3);
        game.getCamera().setLocation(new Vector3f((int) strike.x() - 10, 2, (int) strike.z() + 30));
        weather.world().clock().set(strike.time() - 1);
        game.update();
        weather.world().clock().set(strike.time() - 0.001);
        game.update();
        weather.world().clock().setPaused(true);
        showOnly("Petrichor bolt");

        assertThat(shareThatMatchesAtTheOrigin(game::frame)).isGreaterThan(0.95);
    }

    @Test
    void nothingJumpsWhereTheWeatherMovesItsOwnOrigin() {
        place(ground());
        place(roof(0, 0));
        look(0.5f, 1.5f, 4, 0, 1, 0);
        freeze(Preset.DOWNPOUR.withWind(2, 1), WeatherView.BEAUTY);
        shiftTheOrigin(FAR.subtract(223.499f, 0, 0));
        game.update();
        Picture before = steadyFrame();
        shiftTheOrigin(new Vector3f(-0.0625f, 0, 0));

        assertThat(game.frame().shareLike(before, 2)).isGreaterThan(0.99);
    }
}
