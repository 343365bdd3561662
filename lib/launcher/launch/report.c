/* A launch's loads and its energy account. */
#include "launcher/flight/path.h"

physim_status physim_launcher_get_loads(const physim_launcher_launch *launch,
                                        physim_launcher_loads *loads, size_t size,
                                        physim_error *error)
{
    TRY(check_filled(launch, NULL, error));
    TRY(check_output(loads, size, "loads", error));
    physim_launcher_loads found = {0};
    if (launch->mechanism->find_loads)
        launch->mechanism->find_loads(launch, &found);
    output_write(loads, size, &found, sizeof found);
    return PHYSIM_OK;
}

physim_status physim_launcher_get_energy(const physim_launcher_launch *launch,
                                         physim_launcher_energy *energy, size_t size,
                                         physim_error *error)
{
    TRY(check_filled(launch, NULL, error));
    TRY(check_output(energy, size, "energy", error));
    physim_launcher_energy found = {0};
    if (launch->mechanism->account)
        launch->mechanism->account(launch, &found);
    if (launch->has_flight)
        phy_launcher_account_flight(launch, &found);
    output_write(energy, size, &found, sizeof found);
    return PHYSIM_OK;
}
