package dev.petrichor.jme;

import static org.assertj.core.api.Assertions.assertThat;

import com.jme3.light.AmbientLight;
import com.jme3.light.DirectionalLight;
import com.jme3.material.Material;
import com.jme3.math.ColorRGBA;
import com.jme3.math.FastMath;
import com.jme3.math.Vector3f;
import com.jme3.scene.Geometry;
import com.jme3.scene.Node;
import com.jme3.scene.shape.Quad;
import com.jme3.texture.Image;
import com.jme3.texture.Texture2D;
import com.jme3.texture.image.ColorSpace;
import com.jme3.util.BufferUtils;
import dev.petrichor.surface.SurfaceEffect;
import dev.petrichor.surface.WaterReading;
import dev.petrichor.weather.Biome;
import dev.petrichor.weather.Climate;
import dev.petrichor.weather.ClimateSetting;
import dev.petrichor.weather.Landscape;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.Season;
import dev.petrichor.world.WeatherWorld;
import java.nio.ByteBuffer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Deep snow and its tracks, ice, frost and fog. */
class WinterPictureTest extends EngineTestBase {
    private static final Preset STILL_BLIZZARD = Preset.BLIZZARD.withWind(0, 0);

    private void snowFor(double seconds, Preset snow, WeatherView view) {
        freeze(STILL_CLEAR, view);
        weather.settle(snow, seconds);
        hideParticles();
    }

    private void walk(float radius, float y, Vector3f from, Vector3f to) {
        Node actor = add(new Node("actor"));
        weather.wind().addActor(actor, radius);
        int steps = (int) from.distance(to);
        for (int step = 0; step <= steps; step++) {
            actor.setLocalTranslation(new Vector3f()
                    .interpolateLocal(from, to, step / (float) steps)
                    .addLocal(0, y, 0));
            game.update();
        }
        actor.removeFromParent();
    }

    /** Returns a picture that is lit where two differ by more than noise. */
    private static Picture changes(Picture before, Picture after) {
        byte[] lit = new byte[before.rgba().length];
        for (int i = 0; i < lit.length; i++) {
            lit[i] = (byte) (Math.abs((before.rgba()[i] & 0xFF) - (after.rgba()[i] & 0xFF)) > 6 ? 255 : 0);
        }
        return new Picture(lit, after.camera());
    }

    @Test
    void aTrailShowsWhereAnActorWalkedAndNowhereElseAndIsGoneAfterFreshSnow() {
        add(ground());
        lookDownOn(0, 0, 5);
        snowFor(900, STILL_BLIZZARD, WeatherView.BEAUTY);
        Picture untouched = steadyFrame();
        walk(0.4f, 0, new Vector3f(-3, 0, 1), new Vector3f(3, 0, 1));

        Picture trail = changes(untouched, steadyFrame());
        assertThat(trail.litBetween(-2, 0, 0.8f, 2, 0, 1.2f)).isGreaterThan(0.25);
        assertThat(trail.litBetween(-3.6f, 0, -2.4f, 3.6f, 0, 0.55f)).isZero();
        assertThat(trail.litBetween(-3.6f, 0, 1.45f, 3.6f, 0, 2.4f)).isZero();

        after(60);
        assertThat(changes(untouched, steadyFrame()).mean())
                .as("filling")
                .isBetween(0.2 * trail.mean(), 1.1 * trail.mean());
        after(400);
        assertThat(changes(untouched, steadyFrame()).mean()).isZero();
    }

    @Test
    void aWideActorLeavesTwoRuts() {
        add(ground());
        lookDownOn(0, 0, 5);
        snowFor(900, STILL_BLIZZARD, WeatherView.BEAUTY);
        Picture untouched = steadyFrame();
        walk(1, 0, new Vector3f(-3, 0, 0), new Vector3f(3, 0, 0));

        Picture ruts = changes(untouched, steadyFrame());
        assertThat(ruts.litBetween(-2, 0, 0.75f, 2, 0, 0.85f)).isGreaterThan(0.95);
        assertThat(ruts.litBetween(-2, 0, -0.85f, 2, 0, -0.75f)).isGreaterThan(0.95);
        assertThat(ruts.litBetween(-2, 0, -0.4f, 2, 0, 0.4f)).isZero();
    }

    @Test
    void aWheelThatDisturbsWaterLeavesARutToo() {
        add(ground());
        lookDownOn(0, 0, 5);
        snowFor(900, STILL_BLIZZARD, WeatherView.BEAUTY);
        Picture untouched = steadyFrame();
        for (int frame = 0; frame < 14; frame++) {
            weather.surfaces().disturb(new Vector3f(-3 + 0.4f * frame, 0, 0), 0.15f, 0.1f);
            game.update();
        }
        assertThat(changes(untouched, steadyFrame()).litBetween(-1.5f, 0, -0.05f, 1.5f, 0, 0.05f))
                .isGreaterThan(0.95);
    }

    @ParameterizedTest
    @ValueSource(floats = {0, 2})
    void whatPassesUnderARoofOrThroughTheAirLeavesNoneOnTheSnow(float height) {
        add(ground());
        add(box(-9, 0.9f, -9, 9, 1, 9));
        lookDownOn(0, 0, 5);
        snowFor(900, STILL_BLIZZARD, WeatherView.BEAUTY);
        Picture untouched = steadyFrame();
        walk(0.4f, height, new Vector3f(-3, 0, 0), new Vector3f(3, 0, 0));
        assertThat(changes(untouched, steadyFrame()).mean()).isZero();
    }

    @Test
    void snowThatIsBlownInUnderABridgeKeepsTracks() {
        add(ground());
        add(box(-9, 6, -1, 9, 6.2f, 1));
        lookDownOn(0, 0, 5);
        game.look(0, 5, 0, 0, 0, 0);
        snowFor(900, Preset.BLIZZARD.withWind(0, 6), WeatherView.BEAUTY);
        Picture untouched = steadyFrame();
        walk(0.4f, 0, new Vector3f(-3, 0, 0), new Vector3f(3, 0, 0));
        assertThat(changes(untouched, steadyFrame()).litBetween(-2, 0, -0.2f, 2, 0, 0.2f))
                .isGreaterThan(0.25);
    }

    @Test
    void aTrailShowsAtTwentyMetresAndIsStillThereWhenTheCameraComesBack() {
        game.setSunForPbr();
        add(box(-400, -1, -400, 400, 0, 400));
        game.getCamera().setFrustumPerspective(20, 1.5f, 0.1f, 500);
        game.look(0, 5, 0, 0, 0, -22);
        snowFor(900, STILL_BLIZZARD, WeatherView.BEAUTY);
        Picture untouched = steadyFrame();
        walk(0.4f, 0, new Vector3f(0, 0, -16), new Vector3f(0, 0, -28));
        game.look(300, 5, 0, 300, 0, -22);
        weather.awaitShelter();
        steadyFrame();
        game.look(0, 5, 0, 0, 0, -22);
        weather.awaitShelter();

        Picture trail = changes(untouched, steadyFrame());
        assertThat(trail.litBetween(-0.15f, 0, -20, 0.15f, 0, -25)).isGreaterThan(0.3);
        assertThat(trail.litBetween(1, 0, -20, 4, 0, -25)).isZero();
    }

    @Test
    void noSnowLiesIndoorsHoweverDeepItIsOutside() {
        add(ground());
        add(room(3));
        add(box(1, 0, -2, 2, 1, -1));
        game.getCamera().setFrustumPerspective(100, 1.5f, 0.1f, 200);
        game.look(0, 1.5f, 2.5f, 0, 1.5f, -3);
        snowFor(3000, Preset.BLIZZARD, WeatherView.SNOW);
        assertThat(game.frame().brightest()).isZero();
    }

    @Test
    void snowBanksHigherAgainstAWallTheDeeperItIsAndMostToWindward() {
        add(ground());
        add(box(-9, 0, -1, 9, 3, 0));
        frameMetres(4);
        game.look(0, 1.5f, 3, 0, 1.5f, 0);
        snowFor(300, STILL_BLIZZARD, WeatherView.SNOW);
        double shallow = game.frame().litBetween(-2.9f, 0.02f, 0, 2.9f, 1.5f, 0);
        weather.settle(STILL_BLIZZARD, 1800);
        double deep = game.frame().litBetween(-2.9f, 0.02f, 0, 2.9f, 1.5f, 0);
        weather.settle(Preset.BLIZZARD.withWind(0, -12), 1800);

        assertThat(deep).isGreaterThan(0.08).isGreaterThan(3 * shallow);
        assertThat(game.frame().litBetween(-2.9f, 0.02f, 0, 2.9f, 1.5f, 0)).isBetween(1.7 * deep, 0.7);
    }

    @Test
    void deepSnowRoundsOffTowardAnEdge() {
        add(ground());
        add(box(-1.5f, 0, -1.5f, 1.5f, 1, 1.5f));
        game.switchLightsOff();
        game.getRootNode().addLight(new DirectionalLight(new Vector3f(1, -1, 0).normalize(), ColorRGBA.White));
        lookDownOn(0, 0, 4);
        snowFor(1800, STILL_BLIZZARD, WeatherView.BEAUTY);

        Picture picture = steadyFrame();
        assertThat(meanAlongZ(picture, 1.42f)).as("turned from the sun").isLessThan(0.65 * meanAlongZ(picture, 0));
        assertThat(meanAlongZ(picture, -1.42f)).isGreaterThan(1.5 * meanAlongZ(picture, 1.42f));
    }

    private static double meanAlongZ(Picture picture, float x) {
        return IntStream.range(-10, 10)
                .mapToDouble(i -> picture.at(x, 1, 0.1f * i))
                .average()
                .orElseThrow();
    }

    @ParameterizedTest
    @CsvSource({"3, false", "14, true"})
    void inAGaleSnowStreamsAlongTheGround(double wind, boolean streams) {
        painted(ground(), 0.5f);
        lookDownOn(0, 0, 5);
        snowFor(900, Preset.BLIZZARD.withWind(wind, 0), WeatherView.BEAUTY);
        Picture before = steadyFrame();
        assertThat(changes(before, after(0.2)).mean()).isBetween(streams ? 0.2 : 0.0, streams ? 1.0 : 0.0);
    }

    @Test
    void snowSparklesInTheSunAndNotUnderCloud() {
        add(ground());
        lookDownOn(0, 0, 1);
        snowFor(900, STILL_BLIZZARD, WeatherView.BEAUTY);
        Picture dull = steadyFrame();
        weather.director().blendTo(CLOUDLESS, 0);
        Picture sunny = steadyFrame();

        assertThat(dull.brightest()).isLessThan(1.3 * dull.mean());
        assertThat(sunny.brightest()).isGreaterThan(1.5 * sunny.mean());
    }

    @Test
    void outOfTheSunSnowIsBlue() {
        add(ground()).setMaterial(new Material(game.getAssetManager(), "Common/MatDefs/Light/Lighting.j3md"));
        game.switchLightsOff();
        game.getRootNode().addLight(new AmbientLight(ColorRGBA.Gray));
        lookDownOn(0, 0, 4);
        snowFor(900, STILL_BLIZZARD, WeatherView.BEAUTY);
        weather.director().blendTo(CLOUDLESS, 0);

        byte[] pixels = steadyFrame().rgba();
        int middle = 4 * (PIXELS / 2 + Game.WIDTH / 2);
        assertThat(pixels[middle + 2] & 0xFF).isGreaterThan((int) (1.2 * (pixels[middle] & 0xFF)));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void eavesDripInAThawAndNotWhileItSnows(boolean thaw) {
        add(ground());
        add(roof(0, 0));
        game.look(0, 1.5f, 4.5f, 0, 1.5f, 0);
        freeze(STILL_BLIZZARD, WeatherView.PRECIPITATION);
        weather.director().blendTo(thaw ? CLOUDLESS : STILL_BLIZZARD, 0);
        after(120);
        assertThat(whereShows("Petrichor drips").mean() > 0).isEqualTo(thaw);
    }

    private void inWinter(String biome, double hour, Preset preset) {
        Climate climate = Climate.STANDARD.with(ClimateSetting.YEAR_DAYS, 24);
        WeatherWorld world = new WeatherWorld(1, climate, Landscape.uniform(biome, 0));
        double time = climate.timeOf(Season.WINTER, 0.5);
        world.clock().set(time + (hour - climate.hourAt(time)) / 24 * climate.get(ClimateSetting.DAY_SECONDS));
        world.clock().setPaused(true);
        world.director().settle(preset);
        weather = new WeatherState(world, WeatherSettings.defaults());
        game.getStateManager().attach(weather);
        game.update();
        weather.awaitShelter();
        hideParticles();
    }

    @Test
    void inAThawSnowLastsUnderLeavesAsGameplaySays() {
        add(ground());
        ByteBuffer texels = BufferUtils.createByteBuffer(4 * 256 * 256);
        IntStream.range(0, 256 * 256).forEach(i -> texels.putInt((i + i / 256) % 2 == 0 ? -1 : 0));
        Geometry leaves = add(new Geometry("leaves", new Quad(3, 6)));
        leaves.rotate(-FastMath.HALF_PI, 0, 0).move(-4, 4, 3).setMaterial(stone());
        leaves.getMaterial()
                .setTexture(
                        "BaseColorMap",
                        new Texture2D(new Image(Image.Format.RGBA8, 256, 256, texels.flip(), ColorSpace.Linear)));
        leaves.getMaterial().setFloat("AlphaDiscardThreshold", 0.5f);
        lookDownOn(0, 0, 6);
        Climate mild = Climate.STANDARD
                .with(ClimateSetting.YEAR_DAYS, 24)
                .with(Biome.of("plains", 0.62).withTemperature(8, 0).withDryness(0));
        WeatherWorld world = new WeatherWorld(1, mild, Landscape.PLAINS);
        double day = mild.get(ClimateSetting.DAY_SECONDS);
        world.director().settle(Preset.CLEAR);
        world.director().blendTo(STILL_BLIZZARD, 0);
        world.advance(day);
        world.director().blendTo(STILL_CLEAR, 0);
        while (world.water().sample(0, 0, 0, new WaterReading()).snow() > 0) {
            world.advance(0.02 * day);
        }
        weather = new WeatherState(world, WeatherSettings.defaults());
        weather.setView(WeatherView.SNOW);
        game.getStateManager().attach(weather);
        game.update();
        weather.awaitShelter();

        assertThat(world.surroundings().snowDepthAt(-2.5, 0, 0)).isPositive();
        assertThat(meanAlongZ(game.frame(), -2.5f)).isGreaterThan(0.2);
        assertThat(meanAlongZ(game.frame(), 2.5f)).isZero();
    }

    @Test
    void iceHasNoRings() {
        add(showingTilt(ground(), 9));
        lookDownOn(0, 0, 4);
        inWinter("taiga", 12, STILL_DOWNPOUR);
        switchOff(SurfaceEffect.SNOW);
        assertThat(spread(steadyFrame())).as("water").isGreaterThan(0.01);

        weather.director().blendTo(STILL_CLEAR, 0);
        after(300);
        weather.director().blendTo(STILL_DOWNPOUR, 0);
        weather.surfaces().disturb(Vector3f.ZERO, 0.1f, 0.5f);
        after(0.1);
        Picture ice = after(0.1);
        assertThat(ice.mean()).as("it is still there, and flat").isBetween(0.45, 0.55);
        assertThat(spread(ice)).isLessThan(0.002);
    }

    @Test
    void aCameraAboveTheSnowLineDoesNotFrostTheWarmGroundUnderIt() {
        painted(ground(), 0.05f);
        game.look(0, 150, 0, 0, 0, 0);
        WeatherWorld world = new WeatherWorld(1, Climate.STANDARD, Landscape.uniform("plains", 0));
        world.clock().set(Climate.STANDARD.get(ClimateSetting.DAY_SECONDS) * (48 + 5 - world.timeOfDay()) / 24);
        world.director().settle(CLOUDLESS);
        weather = new WeatherState(world, WeatherSettings.defaults());
        game.getStateManager().attach(weather);
        game.update();
        weather.awaitShelter();

        assertThat(world.water().sample(0, 150, 0, new WaterReading()).frost()).isGreaterThan(0.5f);
        assertThat(steadyFrame().brightest()).isLessThan(0.06);
    }

    @Test
    void aPeakHasItsFrostWhileTheViewerStandsInAWarmValley() {
        painted(ground(), 0.05f);
        painted(box(20, 149, -20, 60, 150, 20), 0.05f);
        game.look(0, 170, 0, 40, 150, 0);
        WeatherWorld world = new WeatherWorld(1, Climate.STANDARD, Landscape.uniform("plains", 0));
        world.clock().set(Climate.STANDARD.get(ClimateSetting.DAY_SECONDS) * (48 + 5 - world.timeOfDay()) / 24);
        world.director().settle(CLOUDLESS);
        weather = new WeatherState(world, WeatherSettings.defaults());
        game.getStateManager().attach(weather);
        game.update();
        weather.awaitShelter();

        assertThat(world.water().sample(0, 0, 0, new WaterReading()).frost()).isZero();
        assertThat(world.water().sample(40, 150, 0, new WaterReading()).snow()).isZero();
        assertThat(steadyFrame().at(40, 150, 0)).isBetween(0.1f, 0.5f);
    }

    @Test
    void aColdClearMorningHasFrostInTheOpenAndNoneUnderARoof() {
        painted(ground(), 0.05f);
        add(roof(-3, 0));
        lookDownOn(0, 0, 8);
        inWinter("plains", 7, CLOUDLESS);

        Picture morning = steadyFrame();
        assertThat(weather.world().water().sample(0, 0, 0, new WaterReading()).frost())
                .isGreaterThan(0.9f);
        assertThat(meanAlongZ(morning, 3)).isBetween(0.1, 0.5);
        assertThat(meanAlongZ(morning, -3)).isBetween(0.04, 0.06);
    }

    @Test
    void fogHidesWhatGameplaySaysCannotBeSeenAndStaysOutOfARoom() {
        painted(box(-90, -9, -31, 0, 30, -30), 0);
        painted(box(0, -9, -76, 90, 30, -75), 0);
        game.look(0, 1.5f, 0, 0, 1.5f, -1);
        freeze(Preset.FOG, WeatherView.BEAUTY);
        weather.sky().show(SkyStyle.SMOOTH);
        weather.sky().setTimeOfDay(12);
        Picture picture = steadyFrame();
        float sight = weather.world().surroundings().visibilityAt(0, 1.5, 0);

        // Of a black wall, what is lost is the fog's own light.
        assertThat(sight).isBetween(70f, 80f);
        assertThat(picture.at(-1, 1.5f, -30) / picture.at(2, 1.5f, -75)).isBetween(0.65f, 0.85f);
        assertThat(picture.at(2, 1.5f, -75)).isGreaterThan(0.3f);

        add(room(20)).depthFirstTraversal(part -> {
            if (part instanceof Geometry wall) {
                wall.getMaterial().setColor("BaseColor", ColorRGBA.Black);
            }
        });
        game.switchLightsOff();
        weather.awaitShelter();
        assertThat(steadyFrame().at(0, 1.5f, -20)).isLessThan(0.01f);
    }
}
