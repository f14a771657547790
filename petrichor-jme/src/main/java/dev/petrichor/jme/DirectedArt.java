package dev.petrichor.jme;

import com.jme3.app.state.AbstractAppState;
import com.jme3.app.state.AppStateManager;
import dev.petrichor.art.ArtDirection;
import org.jspecify.annotations.Nullable;

/** Lays the art direction of the director's weather over the game's own, in each frame. */
final class DirectedArt extends AbstractAppState {
    private @Nullable AppStateManager states;
    private ArtDirection own = ArtDirection.STANDARD;
    private @Nullable ArtDirection shown;

    @Override
    public void stateAttached(AppStateManager manager) {
        states = manager;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Any other object is one that the game has set since.
    public void update(float seconds) {
        WeatherState weather = states == null ? null : states.getState(WeatherState.class);
        if (weather != null) {
            own = weather.art().get() == shown ? own : weather.art().get();
            shown = weather.director().art(own);
            weather.art().set(shown);
        }
    }
}
