package dev.petrichor.wind.internal;

import dev.petrichor.internal.Provided;
import dev.petrichor.wind.WindReading;

/** The package-private calls of a {@link WindReading}, for the library's other packages. Each is described where it is declared. */
public interface WindAccess {
    /** Filled while {@link WindReading} is initialized. */
    Provided<WindAccess> PROVIDED = new Provided<>(WindReading.class);

    static WindAccess get() {
        return PROVIDED.get();
    }

    void blowing(WindReading wind, int gustSeed, double windX, double windZ, double gustX, double gustZ);

    void at(WindReading wind, double x, double y, double z, double time);

    void calmedTo(WindReading wind, double share);
}
