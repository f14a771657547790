package dev.petrichor.benchmarks.frame;

import com.jme3.asset.AssetManager;
import com.jme3.math.Vector3f;
import com.jme3.renderer.ViewPort;
import com.jme3.scene.Node;
import dev.petrichor.jme.Quality;
import dev.petrichor.jme.SkyStyle;
import dev.petrichor.jme.WeatherSettings;
import dev.petrichor.jme.WeatherState;
import dev.petrichor.weather.Preset;
import dev.petrichor.weather.WeatherType;
import dev.petrichor.workshop.view.ViewSetup;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A level in several spells of weather, beside the stock engine, while the camera walks. */
final class RainFrames {
    /** In m/s. It takes the viewer out of the atlas's nearest window within a short benchmark. */
    private static final float RUN = 6;

    private static final String WITH_SKY = "with-sky";
    private static final int CHANGE_FRAME = FrameTimer.WARM_UP_FRAMES + 3;
    private static final double CHANGE_SECONDS = 0.25;

    private final FrameTimer frameTimer;
    private final Source source;
    private final double mediumAim;

    /** Builds the scene anew. */
    interface Source {
        Walk build(AssetManager assets, float speed);
    }

    private record Spell(
            String name,
            double aim,
            Quality quality,
            Preset first,
            @Nullable Preset then) {}

    /** Beside a stock frame that has been made cheap, the aim on medium is higher. */
    RainFrames(FrameTimer frameTimer, Source source, boolean cheapStock) {
        mediumAim = cheapStock ? 2.2 : 1.6;
        this.frameTimer = frameTimer;
        this.source = source;
    }

    /** Returns steady weathers whose name is wanted, after the stock engine. */
    List<Variant> steady(Predicate<String> wanted) {
        return variants(
                List.of(
                        new Spell("dry", 1.02, Quality.MEDIUM, Preset.CLEAR, null),
                        new Spell("low", 1.3, Quality.LOW, Preset.DOWNPOUR, null),
                        new Spell("medium", mediumAim, Quality.MEDIUM, Preset.DOWNPOUR, null),
                        new Spell("high", Double.NaN, Quality.HIGH, Preset.DOWNPOUR, null),
                        new Spell("snow-low", 1.3, Quality.LOW, Preset.BLIZZARD, null),
                        new Spell("snow", mediumAim, Quality.MEDIUM, Preset.BLIZZARD, null),
                        new Spell(WITH_SKY, Double.NaN, Quality.MEDIUM, Preset.DOWNPOUR, null)),
                wanted,
                Walk.SPEED);
    }

    /** Returns the moments at which a frame might hitch, after the stock engine. */
    List<Variant> changing(Predicate<String> wanted) {
        Preset downpour = Preset.DOWNPOUR;
        return variants(
                List.of(
                        new Spell("walking", 2, Quality.MEDIUM, downpour, null),
                        new Spell("rain-starts", 2, Quality.MEDIUM, Preset.CLEAR, downpour),
                        new Spell("wind-turns", 2, Quality.MEDIUM, downpour.withWind(9, 0), downpour.withWind(0, -9))),
                wanted,
                RUN);
    }

    private List<Variant> variants(List<Spell> spells, Predicate<String> wanted, float speed) {
        Walk stock = load(speed);
        List<Variant> variants = new ArrayList<>(List.of(Variant.stock(frameTimer, stock.view(), stock.pose())));
        spells.stream().filter(spell -> wanted.test(spell.name)).forEach(spell -> variants.add(in(spell, speed)));
        return variants;
    }

    private Variant in(Spell spell, float speed) {
        Walk walk = load(speed);
        ViewPort view = walk.view();
        WeatherState weather = new WeatherState(
                1, WeatherSettings.defaults().withQuality(spell.quality).withViewPort(view));
        weather.director().settle(spell.first);
        if (spell.name.equals(WITH_SKY)) {
            weather.sky().show(SkyStyle.SMOOTH);
        }
        IntConsumer walker = spell.first.type() == WeatherType.SNOW ? leaveTracks(weather, view) : frame -> {};
        return Variant.in(
                weather,
                spell.name,
                spell.aim,
                frameTimer,
                view,
                walk.pose().andThen(walker).andThen(frame -> {
                    walk.disturb().accept(weather.surfaces(), frame);
                    if (frame == CHANGE_FRAME && spell.then != null) {
                        weather.director().blendTo(spell.then, CHANGE_SECONDS);
                    }
                }));
    }

    /** An actor goes round before the camera, so fast that the picture is full of prints when the timing starts. */
    private static IntConsumer leaveTracks(WeatherState weather, ViewPort view) {
        Node actor = new Node("walker");
        weather.wind().addActor(actor, 0.4f);
        return frame -> {
            Vector3f eye = view.getCamera().getLocation();
            Vector3f ahead = view.getCamera().getDirection().setY(0).normalizeLocal();
            actor.setLocalTranslation(ahead.multLocal(10 + 7 * (float) Math.sin(0.7 * frame))
                    .addLocal(eye.x + (float) Math.sin(frame), eye.y - 1.5f, eye.z));
            actor.updateGeometricState();
        };
    }

    /** Each variant has its own assets, so that one's hook is not in another's way. */
    private Walk load(float speed) {
        return source.build(ViewSetup.newAssets(), speed);
    }
}
