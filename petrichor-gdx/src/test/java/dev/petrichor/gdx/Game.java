package dev.petrichor.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.PerspectiveCamera;
import com.badlogic.gdx.graphics.VertexAttributes.Usage;
import com.badlogic.gdx.graphics.g3d.Attribute;
import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.Material;
import com.badlogic.gdx.graphics.g3d.Model;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.ModelInstance;
import com.badlogic.gdx.graphics.g3d.RenderableProvider;
import com.badlogic.gdx.graphics.g3d.attributes.ColorAttribute;
import com.badlogic.gdx.graphics.g3d.environment.DirectionalLight;
import com.badlogic.gdx.graphics.g3d.utils.DefaultShaderProvider;
import com.badlogic.gdx.graphics.g3d.utils.ModelBuilder;
import com.badlogic.gdx.graphics.g3d.utils.ShaderProvider;
import com.badlogic.gdx.utils.Array;
import com.badlogic.gdx.utils.Disposable;
import dev.petrichor.art.ArtControl;
import dev.petrichor.art.ArtDirection;
import dev.petrichor.weather.Preset;
import java.util.ArrayDeque;
import java.util.Deque;

/** A small game, written as libGDX's tutorials write one. */
final class Game implements AutoCloseable {
    static final float STEP = 1 / 30f;
    static final long LIT = Usage.Position | Usage.Normal | Usage.TextureCoordinates;
    static final Preset CALM_RAIN = Preset.DOWNPOUR.withWind(0, 0);
    /** Drops would speckle the surfaces that a test reads. */
    static final ArtDirection NO_DROPS = ArtDirection.STANDARD.with(ArtControl.DROP_BRIGHTNESS, 0);

    final PerspectiveCamera camera = new PerspectiveCamera(50, Backend.WIDTH, Backend.HEIGHT);
    final Environment environment = new Environment();
    final DirectionalLight sun = new DirectionalLight().set(0.5f, 0.5f, 0.5f, -0.3f, -1, -0.4f);
    final Array<RenderableProvider> level = new Array<>();
    Weather weather;
    ModelBatch batch;
    int width = Backend.WIDTH;
    int height = Backend.HEIGHT;

    private final Deque<Disposable> owned = new ArrayDeque<>();

    Game() {
        environment.set(ColorAttribute.createAmbientLight(0.45f, 0.45f, 0.45f, 1));
        environment.add(sun);
        camera.near = 0.2f;
        camera.far = 300;
        look(0, 2.2f, 7, 0, 0.5f, 0);
        batch = own(new ModelBatch());
    }

    static Material grey(String id, Attribute... more) {
        Material material = new Material(id, ColorAttribute.createDiffuse(new Color(0.6f, 0.6f, 0.6f, 1)));
        material.set(more);
        return material;
    }

    <T extends Disposable> T own(T thing) {
        owned.push(thing);
        return thing;
    }

    /** Adds ground, with a roof 3 m over the part of it from X = -4 to 0. Returns the roof. */
    ModelInstance yard() {
        box(grey("ground"), 0, -0.5f, 0, 40, 1, 40);
        return box(grey("roof"), -2, 3, 0, 4, 0.2f, 6);
    }

    ModelInstance box(Material material, float x, float y, float z, float wide, float high, float deep) {
        return add(new ModelBuilder().createBox(wide, high, deep, material, LIT), x, y, z);
    }

    ModelInstance add(Model model, float x, float y, float z) {
        ModelInstance instance = new ModelInstance(own(model), x, y, z);
        level.add(instance);
        return instance;
    }

    void look(float x, float y, float z, float atX, float atY, float atZ) {
        camera.position.set(x, y, z);
        camera.up.set(0, 1, 0);
        camera.lookAt(atX, atY, atZ);
        camera.update();
    }

    Weather addWeather() {
        return addWeather(WeatherSettings.defaults(), new DefaultShaderProvider());
    }

    Weather addWeather(WeatherSettings settings, ShaderProvider shaders) {
        weather = own(new Weather(7, settings));
        weather.sound().setVolume(0);
        batch = own(new WeatherBatch(weather, shaders));
        return weather;
    }

    /** Shows a downpour that has gone on for two minutes, without its drops. */
    Picture soak() {
        weather.setArtDirection(NO_DROPS);
        weather.settle(CALM_RAIN, 120);
        return frames(3);
    }

    Picture dry() {
        weather.settle(Preset.CLEAR, 0);
        return frames(3);
    }

    void update() {
        if (weather != null) {
            weather.update(STEP, camera, level, environment);
        }
    }

    void clear() {
        Gdx.gl.glViewport(0, 0, width, height);
        Gdx.gl.glClearColor(0.5f, 0.6f, 0.7f, 1);
        Gdx.gl.glClear(GL20.GL_COLOR_BUFFER_BIT | GL20.GL_DEPTH_BUFFER_BIT);
    }

    void draw() {
        batch.begin(camera);
        batch.render(level, environment);
        batch.end();
        if (weather != null) {
            weather.render();
        }
    }

    void frame() {
        clear();
        update();
        draw();
    }

    Picture frames(int count) {
        for (int i = 0; i < count; i++) {
            frame();
        }
        return picture();
    }

    Picture picture() {
        return Picture.read(width, height);
    }

    @Override
    public void close() {
        while (!owned.isEmpty()) {
            owned.pop().dispose();
        }
    }
}
