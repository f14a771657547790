package dev.petrichor.gdx;

import com.badlogic.gdx.graphics.g3d.Environment;
import com.badlogic.gdx.graphics.g3d.ModelBatch;
import com.badlogic.gdx.graphics.g3d.RenderableProvider;
import com.badlogic.gdx.graphics.g3d.Shader;
import com.badlogic.gdx.graphics.g3d.utils.RenderContext;
import com.badlogic.gdx.graphics.g3d.utils.RenderableSorter;
import com.badlogic.gdx.graphics.g3d.utils.ShaderProvider;
import dev.petrichor.gdx.internal.view.BatchDraws;
import dev.petrichor.gdx.internal.view.View;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A {@link ModelBatch} whose surfaces get wet and whose plants sway. Use it in place of the game's own, for the picture and
 * for shadows. It draws as a plain one does while all is dry, and once the weather has been disposed of.
 */
public final class WeatherBatch extends ModelBatch {
    private Weather weather;
    private @Nullable BatchDraws draws;

    /** Makes one with libGDX's default shader. */
    public WeatherBatch(Weather weather) {
        this(weather, null, null, null);
    }

    /** Makes one with the game's own shader provider, which it disposes of as any batch does. */
    public WeatherBatch(Weather weather, ShaderProvider shaders) {
        this(weather, null, shaders, null);
    }

    /** Makes one as {@link ModelBatch} does, with its default for each null. */
    public WeatherBatch(
            Weather weather,
            @Nullable RenderContext context,
            @Nullable ShaderProvider shaders,
            @Nullable RenderableSorter sorter) {
        super(context, shaders, sorter);
        this.weather = Objects.requireNonNull(weather, "weather");
    }

    /** Goes on with another weather, such as the next level's. */
    public void setWeather(Weather value) {
        weather = Objects.requireNonNull(value, "weather");
        disposeDraws();
    }

    private @Nullable BatchDraws draws() {
        View view = weather.view;
        if (view == null) {
            draws = null;
        } else if (draws == null) {
            draws = new BatchDraws(view, shaderProvider, context);
        }
        return draws;
    }

    private void note(RenderableProvider provider, int first) {
        BatchDraws active = draws();
        if (active != null) {
            active.note(provider, renderables, first);
        }
    }

    @Override
    public void render(RenderableProvider provider) {
        int first = renderables.size;
        super.render(provider);
        note(provider, first);
    }

    @Override
    public void render(RenderableProvider provider, Environment environment) {
        int first = renderables.size;
        super.render(provider, environment);
        note(provider, first);
    }

    @Override
    public void render(RenderableProvider provider, Shader shader) {
        int first = renderables.size;
        super.render(provider, shader);
        note(provider, first);
    }

    @Override
    public void render(RenderableProvider provider, Environment environment, Shader shader) {
        int first = renderables.size;
        super.render(provider, environment, shader);
        note(provider, first);
    }

    @Override
    public void flush() {
        BatchDraws active = draws();
        if (active == null) {
            super.flush();
            return;
        }
        sorter.sort(camera, renderables);
        active.draw(camera, renderables);
        renderablesPool.flush();
        renderables.clear();
    }

    private void disposeDraws() {
        if (draws != null) {
            draws.dispose();
            draws = null;
        }
    }

    @Override
    public void dispose() {
        disposeDraws();
        super.dispose();
    }
}
