"""Steps both genetic algorithms, and plots their costs beside a map: progress.py [FILE]. It needs Matplotlib."""

import sys

import matplotlib.pyplot as plt
import numpy as np
import settle

z, x = np.mgrid[:256, :256]
terrain = settle.Terrain(np.rint(70 + 8 * np.sin(x / 19) * np.cos(z / 27) + 3 * np.sin(x * z / 2500)).astype(int))
fitness = settle.Fitness(terrain)

figure, (chart, plan) = plt.subplots(1, 2, figsize=(12, 5), layout="constrained")
layouts = []
for method in settle.Method:
    with settle.Search(fitness, seed=1, options=settle.SearchOptions(method=method)) as search:
        generation, _, best, mean = np.array(list(search)).T
        layouts.append(search.best())
    (line,) = chart.loglog(generation, best, label=f"{method.name.lower()}, best")
    chart.loglog(generation, mean, ":", color=line.get_color(), label=f"{method.name.lower()}, mean")
    print(f"{method.name.lower()} ends at {layouts[-1].cost:.1f}")
chart.set(xlabel="Generation", ylabel="Cost")
chart.legend()

village = settle.Village(fitness, min(layouts, key=lambda layout: layout.cost).sites)
plan.imshow(settle.draw_map(terrain, [village], width=512, height=512))
plan.set_title("The cheaper layout")
plan.set_axis_off()
figure.savefig(sys.argv[1] if len(sys.argv) > 1 else "progress.png")
